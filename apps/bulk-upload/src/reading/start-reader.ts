import { PhrasedError } from '@agent-panel/domain/core';
import type { FileSession } from './file-session';
import type { Answer } from './reading-worker';

export interface Reader extends FileSession {
  stop(): void;
}

/** A file session on a thread of its own, so that a large file never holds up the page. */
export function startReader(): Reader {
  const worker = new Worker(new URL('./reading-worker.ts', import.meta.url));
  const broken = new Promise<Answer>((resolve) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      resolve({
        failure:
          'The file reader could not run. Check your connection, then choose the file again.',
      });
    });
  });

  const call =
    <Result>(method: keyof FileSession) =>
    async (...args: unknown[]): Promise<Result> => {
      const { port1, port2 } = new MessageChannel();
      const answered = new Promise<Answer>(
        (resolve) => (port1.onmessage = ({ data }) => resolve(data)),
      );
      worker.postMessage({ method, args }, [port2]);
      const answer = await Promise.race([answered, broken]).finally(() => port1.close());
      if ('failure' in answer) throw new PhrasedError(answer.failure);
      return answer.result as Result;
    };

  return {
    open: call('open'),
    preview: call('preview'),
    rejectedRows: call('rejectedRows'),
    stop: () => worker.terminate(),
  };
}
