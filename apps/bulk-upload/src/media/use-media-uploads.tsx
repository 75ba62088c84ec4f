import { failureOf, uploadFile } from '@agent-panel/api-client';
import { fileFault, uploadRule } from '@agent-panel/domain/core';
import { useHost, useLeaveGuard } from '@agent-panel/remote-kit';
import { App } from 'antd';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface MediaUploads {
  progress?: { name: string; percent: number };
  upload(files: File[]): Promise<void>;
  cancel(): void;
}

/** Sends files one after another. One that fails does not stop the rest. */
export function useMediaUploads(onStored: () => void): MediaUploads {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const { credentials } = useHost().session;
  const [progress, setProgress] = useState<MediaUploads['progress']>();
  const running = useRef<AbortController>(undefined);
  useLeaveGuard(progress !== undefined);

  async function send(file: File, signal: AbortSignal): Promise<void> {
    const rule = uploadRule('media');
    // A browser gives no type for a format that it does not know. The server reads the bytes.
    const fault = fileFault(file, { ...rule, types: [...rule.types, ''] });
    if (fault) throw new Error(fault);
    const onProgress = (percent: number): void => setProgress({ name: file.name, percent });
    onProgress(0);
    await uploadFile(credentials, 'media', file, { signal, onProgress });
    onStored();
  }

  async function upload(files: File[]): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const failures: string[] = [];
    for (const file of files) {
      await send(file, signal).catch((error: unknown) => {
        failures.push(
          `${file.name}: ${t(signal.aborted ? 'Upload was cancelled.' : failureOf(error).message)}`,
        );
      });
    }
    setProgress(undefined);

    const tally = t('{{stored}} of {{total}} uploaded.', {
      stored: files.length - failures.length,
      total: files.length,
    });
    if (failures.length === 0) {
      modal.success({
        title: t('Media Uploaded Successfully'),
        content: `${tally} ${t('Copy a URL from the list into your file.')}`,
      });
    } else {
      modal.error({
        title: t('Media Upload Failed'),
        content: [tally, ...failures].map((line, index) => <p key={index}>{line}</p>),
      });
    }
  }

  return { progress, upload, cancel: () => running.current?.abort() };
}
