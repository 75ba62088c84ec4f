import { failureOf, httpError, uploadFile } from '@agent-panel/api-client';
import { fileFault, needsScaling, uploadRule, type UploadKind } from '@agent-panel/domain/core';
import { fitPicture, needsConverting } from '@agent-panel/picture-files';
import { useSteadyHost, useReconnect } from '@agent-panel/remote-kit';
import { useInsertionEffect, useState } from 'react';

export interface UploadStatus {
  percent: number;
  isDone: boolean;
  failure?: string;
  /** The failure was the network's or the server's. */
  canResume?: boolean;
  isScaling?: boolean;
  /** The scaled copy, which is lighter to show than the original. */
  copyUrl?: string;
}

/**
 * A picked file starts to upload at once, and stands in the form as its preview URL. Saving waits
 * for it, and tries again if it failed.
 */
export interface Uploads {
  /** Returns the preview URL. `onRefused` is told if the file itself is at fault, so that no retry can help. */
  start(kind: UploadKind, file: File, onRefused?: (fault: string) => void): string;
  statusOf(url: string): UploadStatus | undefined;
  /** The stored URL for a preview URL. Any other URL is returned as it is. */
  finish(url: string): Promise<string>;
}

interface Job {
  kind: UploadKind;
  /** Converted or scaled down, if it needed to be. */
  file: Promise<File>;
  onRefused?(fault: string): void;
  copyUrl?: string;
  result?: Promise<string>;
}

const REFUSALS = [400, 413, 415, 422];

export function useUploads(): Uploads {
  const { credentials } = useSteadyHost().session;
  const [jobs] = useState(() => new Map<string, Job>());
  const [statuses, setStatuses] = useState<Record<string, UploadStatus>>({});

  // Not an ordinary effect, which would also end when the section is hidden.
  useInsertionEffect(
    () => () =>
      jobs.forEach(({ copyUrl }, preview) => {
        URL.revokeObjectURL(preview);
        if (copyUrl) URL.revokeObjectURL(copyUrl);
      }),
    [jobs],
  );

  async function send(preview: string, job: Job): Promise<string> {
    const report = (status: UploadStatus): void =>
      setStatuses((all) => ({ ...all, [preview]: { ...status, copyUrl: job.copyUrl } }));
    try {
      const file = await job.file.catch((error: Error) => {
        throw httpError(415, { message: error.message });
      });
      report({ percent: 0, isDone: false });
      const fault = fileFault(file, uploadRule(job.kind));
      if (fault) throw httpError(415, { message: fault });
      const { url } = await uploadFile(credentials, job.kind, file, {
        onProgress: (percent) => report({ percent, isDone: false }),
      });
      report({ percent: 100, isDone: true });
      return url;
    } catch (error) {
      job.result = undefined;
      const { status, message } = failureOf(error);
      const isRefused = REFUSALS.includes(status);
      report({ percent: 0, isDone: true, failure: message, canResume: !isRefused });
      if (isRefused) job.onRefused?.(message);
      throw error;
    }
  }

  async function finish(url: string): Promise<string> {
    const job = jobs.get(url);
    return job ? (job.result ??= send(url, job)) : url;
  }

  const waiting = Object.keys(statuses).filter((preview) => statuses[preview]?.canResume);
  useReconnect(waiting.length > 0, () => void Promise.allSettled(waiting.map(finish)));

  return {
    start(kind, file, onRefused) {
      const preview = URL.createObjectURL(file);
      const rule = uploadRule(kind);
      const job: Job = {
        kind,
        onRefused,
        file: fitPicture(file, kind, rule).then((fitted) => {
          if (fitted !== file) job.copyUrl = URL.createObjectURL(fitted);
          return fitted;
        }),
      };
      jobs.set(preview, job);
      const status = {
        percent: 0,
        isDone: false,
        isScaling: needsScaling(file, rule) || needsConverting(file, kind),
      };
      setStatuses((all) => ({ ...all, [preview]: status }));
      // The failure shows through the status.
      finish(preview).catch(() => undefined);
      return preview;
    },
    statusOf: (url) => statuses[url],
    finish,
  };
}
