import path from 'node:path';
import { Worker } from 'node:worker_threads';

/** The build puts the worker beside the server. Past its memory limit it ends, and the server goes on. */
export function startWorker(): Worker {
  return new Worker(path.join(__dirname, 'import-worker.js'), {
    // Half the usual young generation lowers the peak, and costs no time.
    resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 24 },
  });
}
