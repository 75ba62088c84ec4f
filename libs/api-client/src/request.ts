import { httpError, transportError, type ApiError } from './api-error';
import { withRequestKey } from './request-keys';

/** How a call proves who makes it. */
export interface Credentials {
  /** The access token, or null when nobody is signed in. */
  getToken(): string | null;
  /** Gets a new token, or null if the sign-in has ended. Concurrent calls share one refresh. */
  refresh(): Promise<string | null>;
  /** Asks the user to set up the two-step sign-in that their firm has come to require, and waits for that. */
  awaitSecondFactor?(): Promise<void>;
}

export const ANONYMOUS: Credentials = { getToken: () => null, refresh: async () => null };

export interface Call {
  url: string;
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  params?: Record<string, string | number | boolean | undefined>;
  /** Sent as JSON, unless it is `FormData`. */
  body?: unknown;
  headers?: Record<string, string>;
  /** `text` and `blob` are for answers that are not JSON. */
  expect?: 'json' | 'text' | 'blob';
  signal?: AbortSignal;
  timeoutMs?: number;
  /** The call goes on if the page closes. It cannot be cancelled, and expects JSON or text. */
  outlivesPage?: boolean;
  /** How much of the body has been sent, from 0 to 100. */
  onProgress?: (percent: number) => void;
}

const DEFAULT_TIMEOUT_MS = 30_000;
/** Browsers refuse to send more than this for a page that may close. */
const MAX_KEEPALIVE_BYTES = 64 * 1024;

function urlOf({ url, params = {} }: Call): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${url}?${query}` : url;
}

type Reply = Pick<XMLHttpRequest, 'status' | 'response'>;

async function sendPastPage(url: string, init: RequestInit): Promise<Reply> {
  try {
    const answer = await fetch(url, {
      ...init,
      keepalive: true,
      signal: AbortSignal.timeout(DEFAULT_TIMEOUT_MS),
    });
    return { status: answer.status, response: await answer.text() };
  } catch {
    throw transportError('network');
  }
}

function send(call: Call, token: string | null): Promise<Reply> {
  const { method = 'GET', signal, onProgress } = call;
  const isJson = call.body !== undefined && !(call.body instanceof FormData);
  const body = isJson ? JSON.stringify(call.body) : (call.body as FormData | undefined);
  const headers = {
    'Accept-Language': document.documentElement.lang,
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(isJson && { 'Content-Type': 'application/json' }),
    ...call.headers,
  };
  if (call.outlivesPage && typeof body === 'string' && new Blob([body]).size < MAX_KEEPALIVE_BYTES)
    return sendPastPage(urlOf(call), { method, headers, body });

  // XMLHttpRequest, because fetch cannot report the progress of an upload.
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(transportError('cancelled'));
    const xhr = new XMLHttpRequest();
    xhr.open(method, urlOf(call));
    xhr.timeout = call.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    if (call.expect === 'blob') xhr.responseType = 'blob';
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);

    if (onProgress)
      xhr.upload.onprogress = ({ loaded, total }) =>
        onProgress(Math.round((100 * loaded) / (total || 1)));
    xhr.onload = () => resolve(xhr);
    xhr.onerror = () => reject(transportError('network'));
    xhr.ontimeout = () => reject(transportError('timeout'));
    xhr.onabort = () => reject(transportError('cancelled'));
    signal?.addEventListener('abort', () => xhr.abort());
    xhr.send(body);
  });
}

/** Undefined if the text is not JSON. */
function parseJson(text: string): unknown {
  try {
    return text === '' ? null : JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function refusalIn({ status, response }: Reply): Promise<ApiError> {
  return httpError(
    status,
    parseJson(typeof response === 'string' ? response : await response.text()),
  );
}

const lacksSecondFactor = async (answer: Reply): Promise<boolean> =>
  answer.status === 403 && (await refusalIn(answer)).failure.code === 'second-factor-required';

async function readAnswer(reply: Reply, { expect = 'json' }: Call): Promise<unknown> {
  const { status, response } = reply;
  if (status < 200 || status >= 300) throw await refusalIn(reply);
  const answer: unknown = expect === 'json' ? parseJson(response) : response;
  if (answer === undefined) throw transportError('unreadable');
  return answer;
}

async function sendSignedIn(credentials: Credentials, call: Call): Promise<Reply> {
  const token = credentials.getToken();
  const answer = await send(call, token);
  if (credentials.awaitSecondFactor && (await lacksSecondFactor(answer))) {
    await credentials.awaitSecondFactor();
    return sendSignedIn(credentials, call);
  }
  if (answer.status !== 401) return answer;
  // Another call may have renewed the token while this one was under way.
  const current = credentials.getToken();
  const renewed = current === token ? await credentials.refresh() : current;
  return renewed ? send(call, renewed) : answer;
}

/** Makes a call, and after a 401 makes it once more with a new token. Throws `ApiError`. */
export async function request<Answer>(credentials: Credentials, call: Call): Promise<Answer> {
  const answer = await (call.method === 'POST'
    ? withRequestKey(call.url, call.body, (key) =>
        sendSignedIn(credentials, {
          ...call,
          headers: { 'Idempotency-Key': key, ...call.headers },
        }),
      )
    : sendSignedIn(credentials, call));
  return (await readAnswer(answer, call)) as Answer;
}
