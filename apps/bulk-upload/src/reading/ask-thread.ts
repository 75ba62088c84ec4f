import { messageOf, PhrasedError, type Message } from '@agent-panel/domain/core';

type Answer = { result: unknown } | { failure: Message };
type Post = (message: unknown, options: { transfer: Transferable[] }) => void;

/** Sends a question to the other thread, with a port of its own for the answer. */
export async function askThread<Result>(post: Post, question: unknown): Promise<Result> {
  const { port1, port2 } = new MessageChannel();
  const answered = new Promise<Answer>(
    (resolve) => (port1.onmessage = ({ data }) => resolve(data)),
  );
  post(question, { transfer: [port2] });
  const answer = await answered.finally(() => port1.close());
  if ('failure' in answer) throw new PhrasedError(answer.failure);
  return answer.result as Result;
}

export async function answerWith(
  port: MessagePort | undefined,
  work: Promise<unknown>,
): Promise<void> {
  const answer: Answer = await work.then(
    (result) => ({ result }),
    (error: Error) => ({ failure: messageOf(error) }),
  );
  port?.postMessage(answer);
}
