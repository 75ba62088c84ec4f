import { useHost, useLeaveGuard } from '@agent-panel/remote-kit';
import { LoadFailure, useDownload } from '@agent-panel/ui';
import {
  hasReferences,
  type ColumnName,
  type ImportProject,
  type ReadOptions,
} from '@agent-panel/validation/import';
import { DownloadOutlined } from '@ant-design/icons';
import { Alert, Button, Skeleton } from 'antd';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOwnListingsQuery } from '../bulk-upload-api';
import styles from '../bulk-upload.module.css';
import { PreviewPanel } from '../preview/preview-panel';
import type { Opened } from '../reading/use-opened-file';
import { usePreview } from '../reading/use-preview';
import { UploadProgress } from '../upload-progress';
import { ColumnMatcher } from './column-matcher';
import { recallMatch, rememberMatch } from './remembered-matches';
import type { Receipt } from './send-import';
import { UploadButton } from './upload-button';
import type { ImportUpload } from './use-import-upload';

const CLEAR_AFTER_MS = 3000;

interface Props {
  file: File;
  opened: Opened;
  projects: ImportProject[];
  upload: ImportUpload;
  onClear(): void;
}

export function FileReview({ file, opened, projects, upload, onClear }: Props): ReactNode {
  const { t } = useTranslation();
  const agentId = useHost().session.profile?.id ?? 0;
  const { session, columns, templateFault, suggested, sheet } = opened;
  const [recalled] = useState(() => templateFault && recallMatch(agentId, columns));
  const [options, setOptions] = useState<ReadOptions>(
    recalled || (templateFault ? { mapping: suggested } : {}),
  );
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const mayUpdate = hasReferences(
    columns.map(({ name }) => name),
    options,
  );
  const own = useOwnListingsQuery(undefined, { skip: !mayUpdate });
  const listings = mayUpdate && !own.error ? own.data : undefined;
  const portfolio = useMemo(
    () => (mayUpdate && !listings ? undefined : { projects, listings }),
    [mayUpdate, projects, listings],
  );
  const { preview, failure, isStale, show } = usePreview(session, options, portfolio);
  const { pending, download } = useDownload();
  const { percent } = upload;
  useLeaveGuard(percent !== undefined || (!receipt && options.corrections !== undefined));

  // A file with rows left out stays, so that they can still be corrected or downloaded.
  const isFinished = receipt !== null && !receipt.skipped;
  useEffect(() => {
    const timer = isFinished ? setTimeout(onClear, CLEAR_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isFinished, onClear]);

  function change(changes: ReadOptions): void {
    setReceipt(null);
    setOptions((before) => ({ ...before, ...changes }));
  }

  function correct(row: number, column: ColumnName, text: string): void {
    const { corrections } = options;
    change({ corrections: { ...corrections, [row]: { ...corrections?.[row], [column]: text } } });
  }

  async function send(skipFaultyRows: boolean): Promise<void> {
    if (templateFault) rememberMatch(agentId, columns, options);
    const answer = await upload.send({
      file,
      options: { ...options, sheet: sheet ?? undefined, skipFaultyRows },
    });
    setReceipt(answer);
  }

  const saveRejected = (): Promise<boolean> =>
    download(`${file.name.replace(/\.\w+$/, '')}-problems.csv`, () =>
      session.rejectedRows(options, { projects, listings }),
    );

  if (isFinished) return <Alert type="success" showIcon title={t(receipt.message)} />;
  return (
    <>
      <div className={styles.stack} inert={percent !== undefined}>
        {templateFault && (
          <ColumnMatcher
            fault={templateFault}
            isRecalled={Boolean(recalled)}
            columns={columns}
            options={options}
            onChange={change}
          />
        )}
        {failure && <Alert type="error" showIcon title={t(failure)} />}
        {own.error && (
          <LoadFailure
            title={t('Your listings could not be loaded to compare with this file')}
            error={own.error}
            onRetry={own.refetch}
          />
        )}
        {!failure && !own.error && !preview && <Skeleton active title={false} />}
        {preview && (
          <PreviewPanel
            preview={preview}
            projects={projects}
            onShow={show}
            onCorrect={correct}
            onDateOrder={(dateOrder) => change({ dateOrder })}
          />
        )}
      </div>
      {receipt && <Alert type="success" showIcon title={t(receipt.message)} />}
      {percent === undefined ? (
        <div className={styles.actions}>
          <UploadButton preview={preview} isStale={isStale} onSend={send} />
          {preview && preview.faultyRows > 0 && (
            <Button
              icon={<DownloadOutlined aria-hidden />}
              loading={Boolean(pending)}
              onClick={saveRejected}
            >
              {t('Download Rows with Problems')}
            </Button>
          )}
        </div>
      ) : (
        <UploadProgress
          label={percent < 100 ? t('Uploading…') : t('Checking and saving…')}
          percent={percent}
          onCancel={upload.cancel}
        />
      )}
    </>
  );
}
