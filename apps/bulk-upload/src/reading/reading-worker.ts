import { answerWith, askThread } from './ask-thread';
import { createFileSession, type FileSession } from './file-session';

// Only the page has the credentials. Listings come as text, for this thread to parse.
const session = createFileSession(async (question) =>
  JSON.parse(await askThread<string>(postMessage, question)),
);

addEventListener(
  'message',
  async ({
    data,
    ports: [reply],
  }: MessageEvent<{ method: keyof FileSession; args: unknown[] }>) => {
    const method = session[data.method] as (...args: unknown[]) => Promise<unknown>;
    await answerWith(reply, method(...data.args));
  },
);
