import type { RentalPeriod } from '@agent-panel/domain/listings';
import { useFormat } from '@agent-panel/ui/core';
import {
  COLUMNS,
  type ColumnName,
  type ImportProject,
  type ReadOptions,
} from '@agent-panel/validation/import';
import { Pagination, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { PREVIEW_PAGE_SIZE, type Preview, type PreviewTab } from '../reading/file-session';
import { CautionNotices } from './caution-notices';
import { ChangeList } from './change-list';
import { DateOrderNotice } from './date-order-notice';
import { OutcomeNotice } from './outcome-notice';
import { RemarkList, type Correct } from './remark-list';
import { RowQuestion } from './row-question';
import { RowsTable } from './rows-table';

const labelOf = (column: ColumnName): string => COLUMNS[column].label;

interface Props {
  preview: Preview;
  projects: ImportProject[];
  options: ReadOptions;
  onShow(tab: PreviewTab, page: number): void;
  onCorrect: Correct;
  onChange(changes: ReadOptions): void;
}

export function PreviewPanel({
  preview,
  projects,
  options,
  onShow,
  onCorrect,
  onChange,
}: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { tab, page, totals, cautions, dates, columns, rows, changes, remarks } = preview;

  const tabs: { key: PreviewTab; label: string; content: ReactNode }[] = [
    {
      key: 'faults',
      label: t('Problems'),
      content: <RemarkList remarks={remarks} labelOf={labelOf} onCorrect={onCorrect} />,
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
    {
      key: 'notes',
      label: t('Notes'),
      content: <RemarkList remarks={remarks} labelOf={labelOf} />,
    },
  ];

  return (
    <>
      <OutcomeNotice preview={preview} />
      <CautionNotices cautions={cautions} options={options} onChange={onChange} />
      <RowQuestion
        question={t('Are these for sale or for rent?')}
        choices={[
          { value: 1, label: t('For sale') },
          { value: 2, label: t('For rent') },
        ]}
        rows={preview.withoutSaleType}
        answer={options.defaultSaleTypeId}
        onAnswer={(defaultSaleTypeId) => onChange({ defaultSaleTypeId })}
      />
      <RowQuestion<RentalPeriod>
        question={t('What period are the rents for?')}
        choices={[
          { value: 'year', label: t('Yearly') },
          { value: 'month', label: t('Monthly') },
          { value: 'week', label: t('Weekly') },
          { value: 'day', label: t('Daily') },
        ]}
        rows={preview.withoutPeriod}
        answer={options.defaultRentalPeriod}
        onAnswer={(defaultRentalPeriod) => onChange({ defaultRentalPeriod })}
      />
      <DateOrderNotice
        dates={dates}
        needsAnswer={preview.unanswered.includes('dateOrder')}
        onChange={(dateOrder) => onChange({ dateOrder })}
      />
      <Tabs
        activeKey={tab}
        size="small"
        tabBarGutter={12}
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
