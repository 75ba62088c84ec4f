import { phrase, PhrasedError } from '@agent-panel/domain/core';
import http, { type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { useAgent } from 'request-filtering-agent';
import type { Settings } from '../settings/settings';

// For addresses that users give. Such a request must not reach the server's own network.

const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

type Trust = Pick<Settings, 'PRIVATE_ORIGINS'>;

/** No retry can help. */
export class NotPublic extends PhrasedError {
  constructor() {
    super('This is not a public http or https address.');
  }
}

/** The agent's refusal has no code of its own. */
const isRefusal = ({ message }: Error): boolean => /^DNS lookup .* is not allowed/.test(message);

interface Sending {
  method?: string;
  headers?: OutgoingHttpHeaders;
  body?: Uint8Array | null;
  signal?: AbortSignal;
}

/** One request, which follows no redirect. The caller reads or destroys the answer. */
export function requestPublic(
  { PRIVATE_ORIGINS }: Trust,
  url: URL,
  { method, headers, body, signal = AbortSignal.timeout(TIMEOUT_MS) }: Sending = {},
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    if (!/^https?:$/.test(url.protocol)) throw new NotPublic();
    (url.protocol === 'https:' ? https : http)
      .request(url, {
        method,
        headers: { 'user-agent': 'AgentPanel', ...headers },
        signal,
        // It checks the very addresses that the socket connects to, so a name cannot change between the two.
        agent: PRIVATE_ORIGINS.includes(url.origin) ? false : useAgent(url.href),
      })
      .on('response', resolve)
      .on('error', (error) => reject(isRefusal(error) ? new NotPublic() : error))
      .end(body);
  });
}

async function follow(trust: Trust, first: URL, signal: AbortSignal): Promise<IncomingMessage> {
  let url = first;
  for (let count = 0; count <= MAX_REDIRECTS; count++) {
    const answer = await requestPublic(trust, url, { signal });
    const { statusCode: status = 0, headers } = answer;
    if (status === 200) return answer;
    answer.destroy();
    if (!REDIRECTS.includes(status) || !headers.location)
      throw new PhrasedError(phrase('The site answered with status {{status}}.', { status }));
    url = new URL(headers.location, url);
  }
  throw new PhrasedError('The link redirects too many times.');
}

/** Every failure is a `PhrasedError`. The time limit covers all redirects and the whole body. */
export async function downloadPublic(
  trust: Trust,
  link: string,
  {
    maxBytes,
    tooLarge,
    timeoutMs = TIMEOUT_MS,
  }: { maxBytes: number; tooLarge: string; timeoutMs?: number },
): Promise<Buffer> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of (await follow(
      trust,
      new URL(link),
      signal,
    )) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw new PhrasedError(tooLarge);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof PhrasedError) throw error;
    throw new PhrasedError(
      signal.aborted ? 'The site took too long to answer.' : 'The site could not be reached.',
    );
  }
}
