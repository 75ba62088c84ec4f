import { useSay } from '@agent-panel/ui/core';
import { useHost } from '@agent-panel/remote-kit';
import { App } from 'antd';
import { useInsertionEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sendImport, type Receipt, type Submission } from './send-import';
import { NO_FILE, NO_PROFILE, NO_TOKEN, uploadFailure, type UploadFailure } from './upload-failure';

export interface ImportUpload {
  /** Set while the file is on its way. */
  percent?: number;
  /** Resolves to null after a failure, which it has shown. */
  send(submission: Submission | null): Promise<Receipt | null>;
  cancel(): void;
}

export function useImportUpload(): ImportUpload {
  const { t } = useTranslation();
  const say = useSay();
  const { modal } = App.useApp();
  const { session, events } = useHost();
  const [percent, setPercent] = useState<number>();
  const running = useRef<AbortController>(undefined);
  // Not an ordinary effect, which would also end when the section is hidden.
  useInsertionEffect(() => () => running.current?.abort(), []);

  function fail({ title, message, details = [] }: UploadFailure): null {
    modal.error({
      title: t(title),
      content: [message, ...details].map((line, index) => <p key={index}>{say(line)}</p>),
    });
    return null;
  }

  async function send(submission: Submission | null): Promise<Receipt | null> {
    const { credentials, profile } = session;
    if (!submission) return fail(NO_FILE);
    if (!credentials.getToken()) return fail(NO_TOKEN);
    if (!profile) return fail(NO_PROFILE);

    const { signal } = (running.current = new AbortController());
    setPercent(0);
    try {
      const receipt = await sendImport(credentials, profile.id, submission, {
        signal,
        onProgress: setPercent,
      });
      modal.success({ title: t('Upload Successful!'), content: t(receipt.message) });
      return receipt;
    } catch (error) {
      return fail(uploadFailure(error));
    } finally {
      setPercent(undefined);
      // The server may have stored the file even though its answer was lost.
      events.emit('listings.changed');
    }
  }

  return { percent, send, cancel: () => running.current?.abort() };
}
