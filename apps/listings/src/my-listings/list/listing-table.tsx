import type { OwnListingSort } from '@agent-panel/domain/listings';
import { Thumbnail, useFormat } from '@agent-panel/ui/core';
import { AvailabilityTag, StateTag, useBriefFormat } from '@agent-panel/ui/listings';
import type { OwnListing } from '@agent-panel/validation/listings';
import { CaretDownFilled, CaretUpFilled } from '@ant-design/icons';
import { Table, type TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLabels } from '../finding/use-labels';
import { useListParams } from '../finding/use-list-params';
import { canChange, useSide } from '../firm/use-side';
import { AgentName } from '../firm/agent-name';
import styles from '../my-listings.module.css';
import { RowMenu } from './row-menu';
import { PendingTag, PermitTag, PriceButton, type ListProps } from './row-parts';

const SORT_ICONS = {
  ascend: <CaretUpFilled aria-hidden />,
  descend: <CaretDownFilled aria-hidden />,
};

export function ListingTable({ listings, selection, onOpen }: ListProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const brief = useBriefFormat();
  const { isFirm } = useSide();
  const labels = useLabels();
  const { list, change } = useListParams();
  const direction = list.order === 'asc' ? 'ascend' : 'descend';

  const column = (
    key: OwnListingSort,
    width: number | undefined,
    render: (listing: OwnListing) => ReactNode,
  ): TableColumnType<OwnListing> => ({
    key,
    width,
    title: labels.columns[key],
    sorter: true,
    // Nine pairs of arrows would take a column's room.
    sortIcon: ({ sortOrder }) => sortOrder && SORT_ICONS[sortOrder],
    sortOrder: list.sort === key ? direction : null,
    render: (_, listing) => render(listing),
  });

  const columns = [
    column('place', undefined, ({ picture, reference, name, address }) => (
      <div className={styles.beside}>
        <Thumbnail url={picture} />
        <div className={styles.lines}>
          <strong className={styles.clipped}>
            <bdi>{reference}</bdi>
          </strong>
          <bdi className={styles.clipped} title={address}>
            {address}
          </bdi>
          <bdi className={`${styles.clipped} ${styles.quiet}`} title={name}>
            {name}
          </bdi>
        </div>
      </div>
    )),
    ...(isFirm
      ? [
          {
            key: 'agent',
            width: 104,
            title: t('Agent'),
            render: (_: unknown, listing: OwnListing) => <AgentName listing={listing} />,
          },
        ]
      : []),
    column('beds', 62, ({ numOfBedrooms }) =>
      numOfBedrooms === 0 ? brief.beds(0) : numOfBedrooms,
    ),
    column('size', 78, ({ landArea }) => landArea !== null && brief.size(landArea)),
    column('price', 172, (listing) => (
      <div className={styles.lines}>
        <PriceButton listing={listing} onOpen={onOpen} />
        <PendingTag listing={listing} />
      </div>
    )),
    column('state', 90, ({ state, availability }) => (
      <div className={styles.lines}>
        <StateTag state={state} />
        <AvailabilityTag availability={availability} />
      </div>
    )),
    column('permit', 108, (listing) => (
      <div className={styles.lines}>
        <bdi className={styles.clipped}>{listing.permitNumber}</bdi>
        <PermitTag listing={listing} />
      </div>
    )),
    column('views', 68, ({ viewCount }) => format.number(viewCount)),
    column('leads', 68, ({ leadCount }) => format.number(leadCount)),
    column('days', 68, ({ daysListed }) => format.number(daysListed)),
  ];

  return (
    <Table<OwnListing>
      size="small"
      rowKey="id"
      tableLayout="fixed"
      className={styles.table}
      pagination={false}
      showSorterTooltip={false}
      sortDirections={['ascend', 'descend', 'ascend']}
      dataSource={listings}
      columns={[
        ...columns,
        {
          key: 'actions',
          width: 48,
          title: <span className={styles.unseen}>{t('Actions')}</span>,
          render: (_, listing) => <RowMenu listing={listing} onOpen={onOpen} />,
        },
      ]}
      rowSelection={{
        selectedRowKeys: listings.filter(selection.has).map(({ id }) => id),
        getTitleCheckboxProps: () => ({ 'aria-label': t('Select this page') }),
        getCheckboxProps: (listing) => ({
          disabled: !canChange(listing),
          'aria-label': t('Select {{reference}}', { reference: listing.reference }),
        }),
        onChange(keys) {
          selection.set(listings, false);
          selection.set(
            listings.filter(({ id }) => keys.includes(id)),
            true,
          );
        },
      }}
      onChange={(_page, _filters, sorter) => {
        const [{ columnKey, order } = {}] = [sorter].flat();
        change({ sort: String(columnKey), order: order === 'descend' ? 'desc' : undefined });
      }}
    />
  );
}
