import { MessageChannel } from 'node:worker_threads';
import { serveJobs } from '../imports/serve-jobs';

/**
 * A thread cannot load TypeScript, so under Jest the worker's code runs in this one, behind a real
 * message port and on its own connection. The Cypress suite and the benchmark use the real thread.
 */
export function startWorker() {
  const { port1, port2 } = new MessageChannel();
  serveJobs(port2);
  return Object.assign(port1, { terminate: async () => port1.close() });
}
