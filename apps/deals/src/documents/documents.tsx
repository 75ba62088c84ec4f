import { callTo, request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { Loaded, useAction, useDownload, useFormat } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { PrivateDocument } from '@agent-panel/validation/deals';
import { DeleteOutlined, DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DocumentUpload, KIND_LABELS } from './document-upload';
import { useDocumentsQuery, useRemoveDocumentMutation, type Holder } from './documents-api';

export function DocumentRow({
  document: { id, name, kind, createdAt, isReused },
}: {
  /** One that is reused is deleted only where it is kept. */
  document: PrivateDocument & { isReused?: boolean };
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { credentials } = useHost().session;
  const format = useFormat();
  const { pending, download } = useDownload();
  const [remove] = useRemoveDocumentMutation();

  const save = (): Promise<boolean> =>
    download(name, () =>
      request(
        credentials,
        callTo('GET /api/documents/{id}', {
          path: { id },
          expect: 'blob',
          timeoutMs: UPLOAD_TIMEOUT_MS,
        }),
      ),
    );
  const askToDelete = (): Promise<boolean> =>
    act(() => remove(id), {
      ask: {
        title: t('Delete this document for good?'),
        content: name,
        okText: t('Delete'),
        isDanger: true,
      },
      success: t('Document deleted'),
    });

  return (
    <li>
      <span className={styles.words}>
        <bdi>{name}</bdi>
        <span className={styles.quiet}>
          {isReused !== false && `${t(KIND_LABELS[kind])} · `}
          {format.date(createdAt)}
        </span>
      </span>
      <Button
        icon={<DownloadOutlined aria-hidden />}
        aria-label={t('Download {{name}}', { name })}
        loading={Boolean(pending)}
        onClick={save}
      />
      {!isReused && (
        <Button
          icon={<DeleteOutlined aria-hidden />}
          aria-label={t('Delete {{name}}', { name })}
          onClick={askToDelete}
        />
      )}
    </li>
  );
}

export function Documents({ holder }: { holder: Holder }): ReactNode {
  const { t } = useTranslation();
  const query = useDocumentsQuery(holder);
  return (
    <>
      <p className={styles.quiet}>
        {t(
          "PDFs and pictures that only the agent and the firm's managers can open, once signed in.",
        )}
      </p>
      <Loaded query={query}>
        {(documents) =>
          documents.length > 0 && (
            <ul className={styles.rows}>
              {documents.map((document) => (
                <DocumentRow key={document.id} document={document} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <DocumentUpload holder={holder} onStored={query.refetch} />
    </>
  );
}
