import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Settings } from '../../platform/settings/settings';

/** SQLite holds its thread while it writes the whole copy to disk, so that must not be the thread that answers requests. */
export function shelve(settings: Settings, time: Date): Promise<string> {
  const worker = new Worker(path.join(__dirname, 'backup-worker.js'), {
    workerData: { settings, time },
  });
  return new Promise<string>((resolve, reject) => {
    worker
      .once('message', resolve)
      .once('error', reject)
      .once('exit', () => reject(new Error('The backup stopped before it was whole.')));
  }).finally(() => worker.terminate());
}
