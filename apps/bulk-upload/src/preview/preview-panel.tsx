import { useFormat } from '@agent-panel/ui';
import type { DateOrder, ImportProject } from '@agent-panel/validation/import';
import { Alert, Pagination, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { PREVIEW_PAGE_SIZE, type Preview, type PreviewTab } from '../reading/file-session';
import { ChangeList } from './change-list';
import { DateOrderNotice } from './date-order-notice';
import { RemarkList, type Correct } from './remark-list';
import { RowsTable } from './rows-table';
import { UpdateNotice } from './update-notice';

interface Props {
  preview: Preview;
  projects: ImportProject[];
  onShow(tab: PreviewTab, page: number): void;
  onCorrect: Correct;
  onDateOrder(order: DateOrder): void;
}

export function PreviewPanel({
  preview,
  projects,
  onShow,
  onCorrect,
  onDateOrder,
}: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { tab, page, totals, faultyRows, dates, columns, rows, changes, remarks } = preview;
  const counts = { good: format.number(totals.rows - faultyRows), all: format.number(totals.rows) };

  const tabs: { key: PreviewTab; label: string; content: ReactNode }[] = [
    {
      key: 'faults',
      label: t('Problems'),
      content: <RemarkList remarks={remarks} onCorrect={onCorrect} />,
    },
    {
      key: 'changes',
      label: t('Changes'),
      content: <ChangeList changes={changes} projects={projects} />,
    },
    {
      key: 'rows',
      label: t('Preview'),
      content: (
        <RowsTable rows={rows} columns={columns} projects={projects} onCorrect={onCorrect} />
      ),
    },
    { key: 'notes', label: t('Notes'), content: <RemarkList remarks={remarks} /> },
  ];

  return (
    <>
      <Alert
        type={faultyRows > 0 ? 'warning' : 'success'}
        showIcon
        title={`${t('Rows ready: {{good}} of {{all}}.', counts)} ${
          faultyRows > 0
            ? t('Correct the others here, or leave them out.')
            : t('Select any cell to change it.')
        }`}
      />
      <UpdateNotice preview={preview} />
      <DateOrderNotice dates={dates} onChange={onDateOrder} />
      <Tabs
        activeKey={tab}
        tabBarGutter={20}
        items={tabs
          .filter(({ key }) => totals[key] > 0)
          .map(({ key, label, content }) => ({
            key,
            label: `${label} (${format.number(totals[key])})`,
            children: key === tab && content,
          }))}
        onChange={(key) => onShow(key as PreviewTab, 0)}
      />
      {totals[tab] > PREVIEW_PAGE_SIZE && (
        <nav className={styles.actions} aria-label={t('Pages of the preview')}>
          <Pagination
            current={page + 1}
            pageSize={PREVIEW_PAGE_SIZE}
            total={totals[tab]}
            simple
            showSizeChanger={false}
            onChange={(shown) => onShow(tab, shown - 1)}
          />
        </nav>
      )}
    </>
  );
}
