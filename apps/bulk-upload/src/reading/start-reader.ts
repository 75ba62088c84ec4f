import { PhrasedError } from '@agent-panel/domain/core';
import { callTo, request, UPLOAD_TIMEOUT_MS, type Credentials } from '@agent-panel/api-client';
import { answerWith, askThread } from './ask-thread';
import type { FileSession, ListingsQuestion } from './file-session';

export interface Reader extends FileSession {
  stop(): void;
}

/** A file session on a thread of its own, so that a large file never holds up the page. */
export function startReader(credentials: Credentials): Reader {
  const worker = new Worker(new URL('./reading-worker.ts', import.meta.url));
  const broken = new Promise<void>((resolve) => {
    worker.addEventListener('error', (event) => resolve(event.preventDefault()));
  });
  const fail = (): never => {
    throw new PhrasedError(
      'The file reader could not run. Check your connection, then choose the file again.',
    );
  };

  worker.addEventListener('message', ({ data, ports }: MessageEvent<ListingsQuestion>) => {
    const call = callTo('POST /api/imports/listings', {
      params: { assignByEmail: String(data.assignByEmail) },
      body: data.wanted,
      expect: 'text',
      timeoutMs: UPLOAD_TIMEOUT_MS,
    });
    void answerWith(ports[0], request(credentials, call));
  });

  const call =
    <Result>(method: keyof FileSession) =>
    (...args: unknown[]): Promise<Result> =>
      Promise.race([
        askThread<Result>(worker.postMessage.bind(worker), { method, args }),
        broken.then(fail),
      ]);

  return {
    open: call('open'),
    preview: call('preview'),
    rejectedRows: call('rejectedRows'),
    stop: () => worker.terminate(),
  };
}
