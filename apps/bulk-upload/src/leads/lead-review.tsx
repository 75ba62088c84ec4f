import { LoadFailure, useFormat } from '@agent-panel/ui/core';
import {
  dateQuestions,
  LEAD_COLUMNS,
  type FileKind,
  type LeadColumn,
} from '@agent-panel/validation/import';
import { Alert, Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { DateOrderNotice } from '../preview/date-order-notice';
import { RemarkList } from '../preview/remark-list';
import { ChosenFile } from '../wizard/chosen-file';
import { KIND_WORDS } from './kind-words';
import { LeadMatcher } from './lead-matcher';
import { LeadRows } from './lead-rows';
import { useLeadFile } from './use-lead-file';
import { ValueQuestions } from './value-questions';

const FAULTS_SHOWN = 10;

const labelOf = (column: LeadColumn): string => LEAD_COLUMNS[column];

export function LeadReview({
  file,
  kind,
  onClear,
}: {
  file: File;
  kind: FileKind;
  onClear(): void;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { preview, isReading, isSending, receipt, error, options, change, send } = useLeadFile(
    file,
    kind,
  );
  const failure = error ? (
    <LoadFailure title={t('The file was not imported')} error={error} onRetry={() => change({})} />
  ) : null;
  const chosenFile = (
    <ChosenFile
      file={file}
      workbook={preview}
      isSending={isSending}
      onSheet={(sheet) => change({ sheet, mapping: undefined, corrections: undefined })}
      onClear={onClear}
    />
  );
  if (!preview)
    return (
      <>
        {chosenFile}
        {failure ?? <Skeleton active title={false} />}
      </>
    );

  const { columns, joined, dates, faults, notes, rows, created, updated, unchanged, faultyRows } =
    preview;
  const { corrections, answers = {}, leftOut = [], mapping = preview.mapping } = options;
  const needsDateOrder = dateQuestions(dates).length > 0;
  const correct = (row: number, column: LeadColumn, text: string): void =>
    change({ corrections: { ...corrections, [row]: { ...corrections?.[row], [column]: text } } });

  return (
    <>
      {chosenFile}
      <div className={styles.stack} inert={isSending} aria-busy={isReading}>
        <LeadMatcher
          columns={columns}
          mapping={mapping}
          joined={joined}
          kind={kind}
          leftOut={leftOut}
          onChange={change}
        />
        {preview.questions.length > 0 && (
          <ValueQuestions
            {...preview}
            answers={answers}
            onChange={(next) => change({ answers: next })}
          />
        )}
        <Alert
          type={faultyRows > 0 ? 'warning' : 'info'}
          showIcon
          title={t(
            'New: {{created}}. To update: {{updated}}. Already in: {{unchanged}}. With problems: {{faulty}}.',
            {
              created: format.number(created),
              updated: format.number(updated),
              unchanged: format.number(unchanged),
              faulty: format.number(faultyRows),
            },
          )}
          description={faultyRows > 0 && t('Correct those here, or they are left out.')}
        />
        <DateOrderNotice
          dates={dates}
          needsAnswer={needsDateOrder}
          onChange={(dateOrder) => change({ dateOrder })}
        />
        {faults.length > 0 && (
          <RemarkList
            remarks={faults.slice(0, FAULTS_SHOWN)}
            labelOf={labelOf}
            onCorrect={correct}
          />
        )}
        {rows.length > 0 && <LeadRows kind={kind} rows={rows} />}
        {notes.length > 0 && (
          <RemarkList remarks={notes.slice(0, FAULTS_SHOWN)} labelOf={labelOf} />
        )}
      </div>
      {failure}
      {receipt && <Alert type="success" showIcon title={receipt.message} />}
      <div className={styles.actions}>
        <Button
          type="primary"
          disabled={created + updated === 0 || needsDateOrder}
          loading={isReading || isSending}
          onClick={send}
        >
          {updated > 0
            ? t('Add {{created}} and update {{updated}}', {
                created: format.number(created),
                updated: format.number(updated),
              })
            : t(KIND_WORDS[kind].send, { number: format.number(created) })}
        </Button>
      </div>
    </>
  );
}
