import { messageOf, type Message } from '@agent-panel/domain/core';
import { createFileSession, type FileSession } from './file-session';

export type Answer = { result: unknown } | { failure: Message };

const session = createFileSession();

addEventListener(
  'message',
  async ({
    data,
    ports: [reply],
  }: MessageEvent<{ method: keyof FileSession; args: unknown[] }>) => {
    const method = session[data.method] as (...args: unknown[]) => Promise<unknown>;
    const answer: Answer = await method(...data.args).then(
      (result) => ({ result }),
      (error: Error) => ({ failure: messageOf(error) }),
    );
    reply?.postMessage(answer);
  },
);
