import { coverOf } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, type Requirement } from '@agent-panel/domain/deals';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { EmptyState, PagedList, Tag, Thumbnail } from '@agent-panel/ui/core';
import { RecordDialog, MatchReasons, recordStyles as styles } from '@agent-panel/ui/deals';
import { useListingName, usePrice } from '@agent-panel/ui/listings';
import type { Buyer, ListingMatch } from '@agent-panel/validation/deals';
import { Button, Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ViewingRunDialog } from '../viewings/viewing-run-dialog';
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
      <Thumbnail url={coverOf(listing)} />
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
  const [listings, setListings] = useState<ListingMatch['listing'][]>([]);
  const picked = listings.map(({ id }) => id);
  const [isSending, setIsSending] = useState(false);
  const [isBooking, setIsBooking] = useState(false);
  const query = useListingMatchesQuery({ id: buyer.inquiryId, page });
  const toggle = (listing: ListingMatch['listing']): void =>
    setListings(
      picked.includes(listing.id)
        ? listings.filter(({ id }) => id !== listing.id)
        : [...listings, listing],
    );

  return (
    <RecordDialog
      title={t('Matches for {{name}}', { name: buyer.name })}
      footer={
        <div className={styles.actions} style={{ justifyContent: 'end' }}>
          <Button
            disabled={picked.length === 0 || picked.length > LEAD_LIMITS.viewingsInARow}
            onClick={() => setIsBooking(true)}
          >
            {t('Book Viewings ({{total}})', { total: picked.length })}
          </Button>
          <Button type="primary" disabled={picked.length === 0} onClick={() => setIsSending(true)}>
            {t('Send as One Link ({{total}})', { total: picked.length })}
          </Button>
        </div>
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
                onToggle={() => toggle(match.listing)}
              />
            ))}
          </ul>
        )}
      </PagedList>
      {isBooking && (
        <ViewingRunDialog
          inquiryId={buyer.inquiryId}
          listings={listings}
          onSaved={onClose}
          onClose={() => setIsBooking(false)}
        />
      )}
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
