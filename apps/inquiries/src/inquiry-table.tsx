import type { InquirySort } from '@agent-panel/domain/leads';
import type { ListedInquiry } from '@agent-panel/validation/leads';
import { Flex, Table, type TableColumnType } from 'antd';
import { memo, useContext, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';
import { InquiryActions, type InquiryListProps } from './inquiry-actions';
import { InquiryProperty } from './inquiry-property';
import { StatusTag } from './inquiry-status';
import { NextSteps, OriginTags } from './lead-marks';
import { ReceivedTime } from './received-time';
import { AssignSelect, isAssignable, LeadAgent, TeamContext } from './team/assigning';
import { useInquiryFilters } from './use-inquiry-filters';

export const InquiryTable = memo(function InquiryTable({
  inquiries,
  onOpen,
}: InquiryListProps): ReactNode {
  const { t } = useTranslation();
  const { query, change } = useInquiryFilters();
  const team = useContext(TeamContext);
  const [ticked, setTicked] = useState<number[]>([]);
  const order = query.direction === 'asc' ? 'ascend' : 'descend';

  const sortable = (
    key: InquirySort,
    title: string,
    show: (inquiry: ListedInquiry) => ReactNode,
  ): TableColumnType<ListedInquiry> => ({
    key,
    title,
    render: (_, inquiry) => show(inquiry),
    sorter: true,
    sortOrder: query.sort === key ? order : null,
    // Repeating the first keeps a column from returning to "unsorted".
    sortDirections: ['ascend', 'descend', 'ascend'],
  });

  const columns: TableColumnType<ListedInquiry>[] = [
    sortable('name', t('Client'), (inquiry) => (
      <div className={styles.prospect}>
        <div className={styles.who}>
          <strong>
            <bdi>{inquiry.name}</bdi>
          </strong>
          <OriginTags inquiry={inquiry} />
        </div>
        <bdi className={`${styles.quiet} ${styles.excerpt}`}>{inquiry.message}</bdi>
      </div>
    )),
    sortable('property', t('Property'), (inquiry) => <InquiryProperty inquiry={inquiry} />),
    sortable('status', t('Status'), (inquiry) => (
      <>
        <StatusTag status={inquiry.status} />
        <NextSteps inquiry={inquiry} />
      </>
    )),
    sortable('createdAt', t('Received'), (inquiry) => <ReceivedTime inquiry={inquiry} />),
    {
      key: 'actions',
      title: t('Actions'),
      width: 1,
      fixed: 'end',
      render: (_, inquiry) => <InquiryActions inquiry={inquiry} onOpen={onOpen} />,
    },
  ];

  if (team)
    columns.splice(2, 0, {
      key: 'agent',
      title: t('Agent'),
      render: (_, inquiry) => <LeadAgent inquiry={inquiry} />,
    });

  const assignTicked = (): ReactNode => (
    <Flex align="center" gap="middle">
      {t('Selected: {{total}}', { total: ticked.length })}
      <AssignSelect
        aria-label={t('Assign to')}
        placeholder={t('Assign to')}
        value={null}
        leadIds={ticked}
        onAssigned={() => setTicked([])}
      />
    </Flex>
  );

  return (
    <Table
      footer={ticked.length > 0 ? assignTicked : undefined}
      rowSelection={
        team && {
          selectedRowKeys: ticked,
          preserveSelectedRowKeys: true,
          getCheckboxProps: (inquiry) => ({
            disabled: !isAssignable(team, inquiry),
            'aria-label': inquiry.name,
          }),
          onChange: (keys) => setTicked(keys.map(Number)),
        }
      }
      className={styles.table}
      rowKey="id"
      size="middle"
      tableLayout="auto"
      scroll={{ x: true }}
      columns={columns}
      dataSource={inquiries}
      pagination={false}
      showSorterTooltip={false}
      onChange={(_page, _filters, sorter) => {
        const [chosen] = [sorter].flat();
        change({
          sort: String(chosen?.columnKey),
          direction: chosen?.order === 'ascend' ? 'asc' : 'desc',
        });
      }}
    />
  );
});
