import { failureOf, uploadFile } from '@agent-panel/api-client';
import { fileFault, needsScaling, uploadRule, type UploadKind } from '@agent-panel/domain';
import { useHost } from '@agent-panel/remote-kit';
import { useEffect, useState } from 'react';
import { scaleToFit } from './scale-photo';

export interface UploadStatus {
  percent: number;
  isDone: boolean;
  failure?: string;
  isScaling?: boolean;
  /** The scaled copy, which is lighter to show than the original. */
  copyUrl?: string;
}

/**
 * A picked file starts to upload at once, and stands in the form as its preview URL. Saving waits
 * for it, and tries again if it failed.
 */
export interface Uploads {
  /** Returns the preview URL. `onRefused` is told if the file could not be scaled to fit. */
  start(kind: UploadKind, file: File, onRefused?: (fault: string) => void): string;
  statusOf(url: string): UploadStatus | undefined;
  /** The stored URL for a preview URL. Any other URL is returned as it is. */
  finish(url: string): Promise<string>;
}

interface Job {
  kind: UploadKind;
  /** Scaled down, if it needed to be. */
  file: Promise<File>;
  copyUrl?: string;
  result?: Promise<string>;
}

export function useUploads(): Uploads {
  const { credentials } = useHost().session;
  const [jobs] = useState(() => new Map<string, Job>());
  const [statuses, setStatuses] = useState<Record<string, UploadStatus>>({});

  useEffect(
    () => () =>
      jobs.forEach(({ copyUrl }, preview) => {
        URL.revokeObjectURL(preview);
        if (copyUrl) URL.revokeObjectURL(copyUrl);
      }),
    [jobs],
  );

  async function send(preview: string, job: Job): Promise<string> {
    const file = await job.file;
    const report = (status: UploadStatus): void =>
      setStatuses((all) => ({ ...all, [preview]: { ...status, copyUrl: job.copyUrl } }));
    report({ percent: 0, isDone: false });
    try {
      const fault = fileFault(file, uploadRule(job.kind));
      if (fault) throw new Error(fault);
      const { url } = await uploadFile(credentials, job.kind, file, {
        onProgress: (percent) => report({ percent, isDone: false }),
      });
      report({ percent: 100, isDone: true });
      return url;
    } catch (error) {
      job.result = undefined;
      report({ percent: 0, isDone: true, failure: failureOf(error).message });
      throw error;
    }
  }

  async function finish(url: string): Promise<string> {
    const job = jobs.get(url);
    return job ? (job.result ??= send(url, job)) : url;
  }

  return {
    start(kind, file, onRefused) {
      const preview = URL.createObjectURL(file);
      const rule = uploadRule(kind);
      const job: Job = {
        kind,
        file: scaleToFit(file, rule).then((fitted) => {
          if (fitted !== file) job.copyUrl = URL.createObjectURL(fitted);
          const fault = fileFault(fitted, rule);
          if (fault) onRefused?.(fault);
          return fitted;
        }),
      };
      jobs.set(preview, job);
      const status = { percent: 0, isDone: false, isScaling: needsScaling(file, rule) };
      setStatuses((all) => ({ ...all, [preview]: status }));
      // The failure shows through the status.
      finish(preview).catch(() => undefined);
      return preview;
    },
    statusOf: (url) => statuses[url],
    finish,
  };
}
