/** By what was being created, the key of each call that got no answer. */
const unanswered = new Map<string, string>();

const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Files go to one address side by side, so each is a create of its own. */
function subjectOf(url: string, body: unknown): string {
  const file = body instanceof FormData ? body.get('file') : null;
  return file instanceof File ? [url, file.name, file.size, file.lastModified].join(' ') : url;
}

/**
 * Gives a create its `Idempotency-Key`. After a lost answer, the next create at that address takes
 * the same key, so no form has to keep one, and none can add its record twice.
 */
export async function withRequestKey<Answer extends { status: number }>(
  url: string,
  body: unknown,
  send: (key: string) => Promise<Answer>,
): Promise<Answer> {
  const subject = subjectOf(url, body);
  const isRepeat = unanswered.has(subject);
  const key = unanswered.get(subject) ?? newKey();
  unanswered.delete(subject);
  let isSettled = false;
  try {
    const answer = await send(key);
    // A repeat that is refused for another cause tells nothing of what became of the first try.
    isSettled = answer.status < 300 || answer.status === 422 || (!isRepeat && answer.status < 500);
    return answer;
  } finally {
    if (!isSettled) unanswered.set(subject, key);
  }
}
