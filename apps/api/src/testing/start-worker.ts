import { MessageChannel } from 'node:worker_threads';
import { serveTasks } from '../modules/imports/serve-tasks';

/**
 * A thread cannot load TypeScript, so under Jest the worker's code runs in this one, behind a real
 * message port and on its own connection. The Cypress suite and the benchmark use the real thread.
 */
export function startWorker() {
  const { port1, port2 } = new MessageChannel();
  serveTasks(port2);
  return Object.assign(port1, { terminate: async () => port1.close() });
}
