import type { AddedPlaces } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { useDownload, useSay } from '@agent-panel/ui/core';
import type { ImportProject } from '@agent-panel/validation/import';
import { DownloadOutlined } from '@ant-design/icons';
import { Alert, Button, Skeleton } from 'antd';
import { useEffect, useInsertionEffect, useMemo, useReducer, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { PreviewPanel } from '../preview/preview-panel';
import type { Opened } from '../reading/use-opened-file';
import { UploadProgress } from '../upload-progress';
import { ColumnMatcher } from './column-matcher';
import { ImportChoices } from './import-choices';
import { UploadButton } from './upload-button';
import { useFileReview } from './use-file-review';
import type { ImportUpload } from './use-import-upload';

const CLEAR_AFTER_MS = 3000;

interface Props {
  file: File;
  opened: Opened;
  projects: ImportProject[];
  places: AddedPlaces;
  team?: string[] | null;
  upload: ImportUpload;
  onClear(): void;
}

export function FileReview({
  file,
  opened,
  projects,
  places,
  team = null,
  upload,
  onClear,
}: Props): ReactNode {
  const { t } = useTranslation();
  const say = useSay();
  const agentId = useHost().session.profile?.id ?? 0;
  const { session, columns, templateFault, feed, namesAgents } = opened;
  const { events } = useHost();
  const [revision, fetchAfresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => events.on('listings.changed', fetchAfresh), [events]);
  const portfolio = useMemo(
    () => ({ projects, places, team, revision, agentId }),
    [projects, places, team, revision, agentId],
  );
  const review = useFileReview(file, opened, portfolio, upload);
  const { preview, failure, options, receipt, hold, change } = review;
  const { pending, download } = useDownload();
  const { percent } = upload;

  // A file with rows left out stays, so that they can still be corrected, included or downloaded.
  const isFinished = receipt !== null && !receipt.skipped && !receipt.leftOut;
  // It runs on while the section is hidden.
  useInsertionEffect(() => {
    const timer = isFinished ? setTimeout(onClear, CLEAR_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isFinished, onClear]);

  const saveRejected = (): Promise<boolean> =>
    download(`${file.name.replace(/\.\w+$/, '')}-problems.csv`, () =>
      session.rejectedRows(options, portfolio),
    );

  if (isFinished) return <Alert type="success" showIcon title={t(receipt.message)} />;
  return (
    <>
      <div className={styles.stack} inert={percent !== undefined}>
        {feed && (
          <Alert
            type="info"
            showIcon
            title={t(
              "This is a {{feed}} feed. A row's number is its listing's place in the file.",
              { feed },
            )}
          />
        )}
        {templateFault && (
          <ColumnMatcher
            fault={opened.resemblesTemplate ? templateFault : null}
            isRecalled={review.isRecalled}
            columns={columns}
            options={options}
            onChange={change}
          />
        )}
        {failure && (
          <Alert
            type="error"
            showIcon
            title={say(failure)}
            action={
              <Button size="small" onClick={fetchAfresh}>
                {t('Retry')}
              </Button>
            }
          />
        )}
        {!failure && !preview && <Skeleton active title={false} />}
        {preview && (
          <PreviewPanel
            preview={preview}
            projects={projects}
            options={options}
            onShow={review.show}
            onCorrect={review.correct}
            onChange={change}
          />
        )}
        {preview && (
          <ImportChoices
            preview={preview}
            review={review}
            canAssign={team !== null && namesAgents}
          />
        )}
      </div>
      {receipt && <Alert type="success" showIcon title={t(receipt.message)} />}
      {hold && <Alert type="error" showIcon title={t(hold)} />}
      {percent === undefined ? (
        <div className={styles.actions}>
          <UploadButton preview={preview} isBusy={review.isBusy} onSend={review.send} />
          {preview && preview.outcomes.faulty > 0 && (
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
