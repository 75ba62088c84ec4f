import { coverOf } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, type Requirement } from '@agent-panel/domain/deals';
import { EmptyState, PagedList } from '@agent-panel/ui/core';
import { RecordDialog, MatchReasons, recordStyles as styles } from '@agent-panel/ui/deals';
import { Thumbnail, useListingName, usePrice } from '@agent-panel/ui/listings';
import type { Buyer, ListingMatch } from '@agent-panel/validation/deals';
import { Button, Checkbox, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useListingMatchesQuery } from './buyers-api';
import { ShortlistDialog } from './shortlist-dialog';

interface RowProps {
  match: ListingMatch;
  wanted: Requirement;
  isPicked: boolean;
  isFull: boolean;
  onToggle(): void;
}

function MatchRow({
  match: { listing, reasons, isSent },
  wanted,
  isPicked,
  isFull,
  onToggle,
}: RowProps): ReactNode {
  const { t } = useTranslation();
  const priceOf = usePrice();
  const name = useListingName()(listing);
  return (
    <li style={{ flexWrap: 'nowrap' }}>
      <Checkbox
        aria-label={name}
        checked={isPicked}
        disabled={isFull && !isPicked}
        onChange={onToggle}
      />
      <Thumbnail url={coverOf(listing) ?? null} />
      <span className={styles.words}>
        <a href={`/property/${listing.id}`} target="_blank" rel="noreferrer">
          <bdi>{name}</bdi>
        </a>
        <span className={styles.actions}>
          <strong>{priceOf(listing)}</strong>
          {isSent && <Tag>{t('Sent before')}</Tag>}
        </span>
        <MatchReasons wanted={wanted} reasons={reasons} />
      </span>
    </li>
  );
}

interface Props {
  buyer: Buyer;
  wanted: Requirement;
  onClose(): void;
}

export function MatchesDialog({ buyer, wanted, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = useState(0);
  const [picked, setPicked] = useState<number[]>([]);
  const [isSending, setIsSending] = useState(false);
  const query = useListingMatchesQuery({ id: buyer.inquiryId, page });
  const toggle = (id: number): void =>
    setPicked(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);

  return (
    <RecordDialog
      title={t('Matches for {{name}}', { name: buyer.name })}
      footer={
        <Button type="primary" disabled={picked.length === 0} onClick={() => setIsSending(true)}>
          {t('Send as One Link ({{total}})', { total: picked.length })}
        </Button>
      }
      onClose={onClose}
    >
      <PagedList
        query={query}
        simple
        onPage={setPage}
        empty={
          <EmptyState
            title={t('Nothing available fits')}
            description={t('You will be told when new stock or a lower price does.')}
          />
        }
      >
        {(matches) => (
          <ul className={styles.rows}>
            {matches.map((match) => (
              <MatchRow
                key={match.listing.id}
                match={match}
                wanted={wanted}
                isPicked={picked.includes(match.listing.id)}
                isFull={picked.length >= CLIENT_LIMITS.shortlisted}
                onToggle={() => toggle(match.listing.id)}
              />
            ))}
          </ul>
        )}
      </PagedList>
      {isSending && (
        <ShortlistDialog
          listingIds={picked}
          inquiryId={buyer.inquiryId}
          onSent={onClose}
          onClose={() => setIsSending(false)}
        />
      )}
    </RecordDialog>
  );
}
