import { failureOf, uploadFile } from '@agent-panel/api-client';
import type { UploadKind } from '@agent-panel/domain';
import { useHost } from '@agent-panel/remote-kit';
import { useEffect, useState } from 'react';

export interface UploadStatus {
  percent: number;
  isDone: boolean;
  failure?: string;
}

/**
 * A picked file starts to upload at once, and stands in the form as its preview URL. Saving waits
 * for it, and tries again if it failed.
 */
export interface Uploads {
  /** Returns the preview URL. */
  start(kind: UploadKind, file: File): string;
  statusOf(url: string): UploadStatus | undefined;
  /** The stored URL for a preview URL. Any other URL is returned as it is. */
  finish(url: string): Promise<string>;
}

interface Job {
  kind: UploadKind;
  file: File;
  result?: Promise<string>;
}

export function useUploads(): Uploads {
  const { credentials } = useHost().session;
  const [jobs] = useState(() => new Map<string, Job>());
  const [statuses, setStatuses] = useState<Record<string, UploadStatus>>({});

  useEffect(() => () => jobs.forEach((_job, preview) => URL.revokeObjectURL(preview)), [jobs]);

  async function send(preview: string, job: Job): Promise<string> {
    const report = (status: UploadStatus): void =>
      setStatuses((all) => ({ ...all, [preview]: status }));
    report({ percent: 0, isDone: false });
    try {
      const { url } = await uploadFile(credentials, job.kind, job.file, {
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
    start(kind, file) {
      const preview = URL.createObjectURL(file);
      jobs.set(preview, { kind, file });
      // The failure shows through the status.
      finish(preview).catch(() => undefined);
      return preview;
    },
    statusOf: (url) => statuses[url],
    finish,
  };
}
