import type { Reviewer, ReviewTab } from '@agent-panel/domain/listings';
import { useSignedIn } from '@agent-panel/remote-kit';
import {
  CardGrid,
  CardGridSkeleton,
  EmptyState,
  PagedList,
  SearchBox,
  Tag,
  usePageParam,
} from '@agent-panel/ui/core';
import {
  ListingSortSelect,
  PendingChanges,
  PropertyCard,
  useListingSort,
} from '@agent-panel/ui/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { Button, Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountName } from '../account-name';
import styles from '../desk.module.css';
import { NoMatches } from '../lists/no-matches';
import { useSearchParam } from '../lists/use-search-param';
import { ApproveAllButton } from './approve-all';
import { useQueueQuery } from './queue-api';
import { queueFilter } from './queue-rules';
import { SourceFilters, useQueueSource } from './source-filters';

/** A tick belongs to one version: it falls away when the listing changes. */
const tickOf = ({ id, version }: Listing): string => `${id} ${version}`;

interface Props {
  reviewer: Reviewer;
  /** Set where the queue holds one firm's listings alone. */
  firmId: number | null;
  tab: ReviewTab;
  isBusy: boolean;
  buttons(listing: Listing): ReactNode;
  onApprove(listings: Listing[]): void;
  onOpen(listing: Listing): void;
}

export function QueueCards({
  reviewer,
  firmId,
  tab,
  isBusy,
  buttons,
  onApprove,
  onOpen,
}: Props): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();
  const [text, search] = useSearchParam();
  const [ticks, setTicks] = useState<string[]>([]);
  const { id: reviewerId } = useSignedIn();

  const asked = useQueueSource();
  const source = tab === 'pending' ? asked : {};
  const filter = queueFilter(reviewer, reviewerId, tab, text, { ...source, firmId });
  const isNarrowed = Boolean(source.agentId ?? source.importId);
  const query = useQueueQuery({
    search: filter,
    sort: useListingSort(),
    page,
  });
  const { content: listings = [], totalElements: count = 0 } = query.currentData ?? {};
  const chosen = listings.filter((listing) => ticks.includes(tickOf(listing)));

  const toggle = (tick: string): void =>
    setTicks(ticks.includes(tick) ? ticks.filter((other) => other !== tick) : [...ticks, tick]);
  const empty = {
    pending: isNarrowed
      ? t('Nothing from this agent or import is waiting')
      : t('No properties are waiting for you'),
    approved: t('No approved properties yet'),
    rejected: t('No rejected properties'),
  };

  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox
          className={styles.search}
          value={text}
          placeholder={t('Search properties...')}
          onSearch={search}
        />
        {tab === 'pending' && (
          <SourceFilters search={queueFilter(reviewer, reviewerId, tab, '', { firmId })} />
        )}
        <ListingSortSelect />
      </div>
      <div className={styles.toolbar}>
        {count > 0 && (
          <Tag role="status" variant="outlined">
            {t('{{count}} properties', { count, defaultValue_one: '1 property' })}
          </Tag>
        )}
        {tab === 'pending' && listings.length > 0 && (
          <>
            <Checkbox
              checked={chosen.length === listings.length}
              indeterminate={chosen.length > 0 && chosen.length < listings.length}
              onChange={({ target }) => setTicks(target.checked ? listings.map(tickOf) : [])}
            >
              {t('Select this page')}
            </Checkbox>
            <Button
              type="primary"
              disabled={isBusy || chosen.length === 0}
              onClick={() => onApprove(chosen)}
            >
              {t('Approve selected ({{number}})', { number: chosen.length })}
            </Button>
            <ApproveAllButton search={filter} count={count} />
          </>
        )}
      </div>
      <PagedList
        query={query}
        failure={t('Failed to fetch properties')}
        skeleton={<CardGridSkeleton />}
        empty={text ? <NoMatches /> : <EmptyState title={empty[tab]} />}
        onPage={setPage}
      >
        {(shown) => (
          <CardGrid busy={query.isFetching}>
            {shown.map((listing) => (
              <div key={listing.id} className={styles.selectable}>
                <PropertyCard
                  listing={listing}
                  note={
                    <>
                      <p className={styles.quiet}>
                        {t('Agent')}: <AccountName id={listing.agentId} />
                      </p>
                      <PendingChanges listing={listing} limit={3} />
                    </>
                  }
                  actions={
                    <>
                      <Button onClick={() => onOpen(listing)}>{t('Review')}</Button>
                      {buttons(listing)}
                    </>
                  }
                />
                {tab === 'pending' && (
                  <Checkbox
                    className={styles.tick}
                    aria-label={t('Select {{name}}', { name: listing.name })}
                    checked={chosen.includes(listing)}
                    onChange={() => toggle(tickOf(listing))}
                  />
                )}
              </div>
            ))}
          </CardGrid>
        )}
      </PagedList>
    </>
  );
}
