import { useHost } from '@agent-panel/remote-kit';
import {
  EmptyState,
  PagedList,
  Picture,
  RowList,
  SearchBox,
  usePageParam,
} from '@agent-panel/ui/core';
import type { ListingFilter, PortalListing } from '@agent-panel/validation/portals';
import { Button, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KEPT_FRESH, useListingsQuery } from '../portals-api';
import styles from '../portals.module.css';
import { BulkTicksDialog } from './bulk-ticks-dialog';
import { Causes } from './causes';
import { Placements } from './placements';

const SHOWN: Record<ListingFilter['show'], string> = {
  all: 'All listings',
  ticked: 'Ticked',
  held: 'Ticked but not out',
  unticked: 'Not ticked',
};

function Row({ listing }: { listing: PortalListing }): ReactNode {
  return (
    <li style={{ alignItems: 'start' }}>
      <div className={styles.listing}>
        <div className={styles.photo}>
          {listing.picture && <Picture url={listing.picture} alt="" />}
        </div>
        <div className={styles.words}>
          <strong>
            <bdi>{listing.name}</bdi>
          </strong>
          <bdi className={styles.quiet}>{listing.reference}</bdi>
        </div>
      </div>
      <Placements listing={listing} section="portals" />
    </li>
  );
}

export function ListingsTab(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [page, setPage] = usePageParam();
  const [isChangingAll, setIsChangingAll] = useState(false);
  const choices = Object.keys(SHOWN) as ListingFilter['show'][];
  const filter = {
    q: params['q']?.slice(0, 200) || null,
    show: choices.find((show) => show === params['show']) ?? 'all',
    cause: params['cause'] ?? null,
  };
  const query = useListingsQuery({ ...filter, page }, KEPT_FRESH);
  const { content = [], totalElements: total = 0 } = query.currentData ?? {};

  const empty =
    filter.q || filter.cause || filter.show !== 'all' ? (
      <EmptyState title={t('No listing matches')}>
        <Button
          onClick={() =>
            setParams({ q: undefined, show: undefined, cause: undefined, page: undefined })
          }
        >
          {t('Show All')}
        </Button>
      </EmptyState>
    ) : (
      <EmptyState
        title={t('No listings yet')}
        description={t('Once listings are added or imported, choose their portals here.')}
      />
    );

  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox
          className={styles.search}
          value={filter.q ?? ''}
          placeholder={t('Search by reference, name or place')}
          onSearch={(q) => setParams({ q, page: undefined }, { replace: true })}
        />
        <Select
          className={styles.filter}
          aria-label={t('Show')}
          value={filter.show}
          options={choices.map((value) => ({ value, label: t(SHOWN[value]) }))}
          onChange={(show) => setParams({ show, cause: undefined, page: undefined })}
        />
        {total > 1 && (
          <Button onClick={() => setIsChangingAll(true)}>
            {t('Change All {{total}}', { total })}
          </Button>
        )}
      </div>
      <Causes
        chosen={filter.cause}
        onChoose={(cause) => setParams({ cause, show: cause && 'held', page: undefined })}
      />
      <PagedList query={query} onPage={setPage} empty={empty}>
        {(listings) => (
          <RowList>
            {listings.map((listing) => (
              <Row key={listing.id} listing={listing} />
            ))}
          </RowList>
        )}
      </PagedList>
      {isChangingAll && (
        <BulkTicksDialog
          choice={filter}
          total={total}
          known={content}
          onClose={() => setIsChangingAll(false)}
        />
      )}
    </>
  );
}
