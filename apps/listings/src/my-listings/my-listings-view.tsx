import { useHost } from '@agent-panel/remote-kit';
import {
  lazyDialog,
  PagedList,
  PageHeader,
  useMediaQuery,
  usePageParam,
} from '@agent-panel/ui/core';
import type { OwnListing } from '@agent-panel/validation/listings';
import { Segmented } from 'antd';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormAhead } from '../form/form-ahead';
import { ActiveFilters, useActiveFilters } from './finding/active-filters';
import { Toolbar } from './finding/toolbar';
import { useListParams } from './finding/use-list-params';
import { useSide } from './firm/use-side';
import { ExportStock } from './firm/lazy-parts';
import { ListingRows } from './list/listing-rows';
import { ListingTable } from './list/listing-table';
import { NoListings } from './list/no-listings';
import type { Task } from './list/row-parts';
import { SelectAll, SelectionBar } from './list/selection-bar';
import { useSelection } from './list/use-selection';
import { useOwnListingsQuery } from './my-listings-api';
import styles from './my-listings.module.css';

const PAGE_SIZE = 25;

const PriceDialog = lazyDialog(async () => (await import('./changing/price-dialog')).PriceDialog);
const PriceHistoryDialog = lazyDialog(
  async () => (await import('./viewing/price-history-dialog')).PriceHistoryDialog,
);
const PreviewDialog = lazyDialog(
  async () => (await import('./viewing/preview-dialog')).PreviewDialog,
);

function Stock(): ReactNode {
  const { t } = useTranslation();
  const { hasSlot, renderSlot } = useHost();
  const [sendingTo, setSendingTo] = useState<number>();
  const { isFirm, canAssign } = useSide();
  const { list } = useListParams();
  const filters = useActiveFilters();
  const [page, setPage] = usePageParam();
  const query = useOwnListingsQuery({
    ...list,
    isFirm,
    page,
    size: PAGE_SIZE,
  });
  const shown = query.data?.content ?? [];
  const count = query.data?.totalElements ?? 0;
  const selection = useSelection(shown);
  const [open, setOpen] = useState<{ task: Task; listing?: OwnListing }>();
  const List = useMediaQuery(isFirm ? '(min-width: 1340px)' : '(min-width: 1240px)')
    ? ListingTable
    : ListingRows;

  const openRow = useCallback((task: Task, listing: OwnListing) => setOpen({ task, listing }), []);
  const close = (): void => setOpen(undefined);
  const opened = shown.find(({ id }) => id === open?.listing?.id) ?? open?.listing;
  const chosen = opened ? [opened] : selection.listings;
  const forSlot = { listingIds: chosen.map(({ id }) => id), onClose: close };

  return (
    <>
      <Toolbar />
      <ActiveFilters filters={filters} />
      <PagedList
        keepsLast
        query={query}
        failure={t('Your properties could not be loaded')}
        empty={<NoListings isFiltered={filters.length > 0 || Boolean(list.agentId)} />}
        onPage={setPage}
      >
        {() => (
          // The last search's rows stay in place while the next is read, and take no click.
          <div className={styles.results} aria-busy={!query.currentData}>
            <div className={styles.summary}>
              <span role="status">
                {t('{{count, number}} properties', { count, defaultValue_one: '1 property' })}
              </span>
              {(!isFirm || canAssign) && <SelectAll selection={selection} total={count} />}
            </div>
            <List listings={shown} selection={selection} onOpen={openRow} />
          </div>
        )}
      </PagedList>
      <SelectionBar selection={selection} onOpen={(task) => setOpen({ task })} />
      {open?.task === 'price' && (
        <PriceDialog
          listings={chosen}
          onSaved={() => {
            if (!opened) selection.clear();
            close();
          }}
          onClose={close}
        />
      )}
      {open?.task === 'history' && opened && (
        <PriceHistoryDialog listing={opened} onClose={close} />
      )}
      {open?.task === 'preview' && opened && <PreviewDialog listing={opened} onClose={close} />}
      {open?.task === 'portals' && renderSlot('listing-portals', forSlot)}
      {open?.task === 'shortlist' && renderSlot('listing-shortlist', forSlot)}
      {open?.task === 'file' &&
        opened &&
        renderSlot('listing-file', {
          listingId: opened.id,
          onSend: hasSlot('listing-shortlist') ? setSendingTo : undefined,
          onClose: close,
        })}
      {sendingTo &&
        renderSlot('listing-shortlist', {
          ...forSlot,
          inquiryId: sendingTo,
          onClose: () => setSendingTo(undefined),
        })}
    </>
  );
}

export function MyListingsView(): ReactNode {
  const { t } = useTranslation();
  const { change } = useListParams();
  const { isFirm, hasOwn, seesFirm, canAssign } = useSide();
  const side = isFirm ? 'firm' : '';
  return (
    <>
      <PageHeader title={isFirm ? t("Firm's Stock") : t('My Listings')}>
        {canAssign && <ExportStock />}
        {hasOwn && seesFirm && (
          <Segmented
            aria-label={t('Whose listings')}
            value={side}
            options={[
              { value: '', label: t('Mine') },
              { value: 'firm', label: t("Firm's Stock") },
            ]}
            onChange={(of) => change({ of, agentId: undefined })}
          />
        )}
      </PageHeader>
      {/* Neither the rows nor the selection of one side may show on the other. */}
      <Stock key={side} />
      <FormAhead />
    </>
  );
}
