import { phrase, PhrasedError, type Message } from '@agent-panel/domain/core';
import * as z from 'zod';
import type { Settings } from '../../../platform/settings/settings';
import { HOUR_MS, MINUTE_MS } from '../times';
import { LOST_KEYS, type Connection } from './connection-store';

const ADDRESSES = {
  'property-finder': 'PROPERTY_FINDER_API_URL',
  bayut: 'BAYUT_API_URL',
  dubizzle: 'DUBIZZLE_API_URL',
  meta: 'META_API_URL',
} as const;

const UNTIL_MENDED_MS = 30 * MINUTE_MS;
const MAX_REASON_LENGTH = 400;

export class PortalFailure extends PhrasedError {
  constructor(
    message: Message,
    /** Of the portal's answer. Null if it gave none that could be read. */
    readonly status: number | null = null,
    /** How long to leave the portal alone. */
    readonly restMs = 2 * MINUTE_MS,
  ) {
    super(message);
  }

  /** The portal has turned down this one request, and would take another. */
  get isRefusal(): boolean {
    return [400, 404, 409, 422].includes(this.status ?? 0);
  }

  /** Otherwise, nobody knows whether the portal did as it was asked. */
  get didNothing(): boolean {
    return this.status !== null && this.status < 500;
  }
}

export interface PortalCall {
  method?: 'POST' | 'PUT';
  path: string;
  query?: Record<string, string | number>;
  body?: object;
  token?: string | null;
}

const words = z.string().optional().catch(undefined);

const refusal = z
  .object({
    title: words,
    detail: words,
    message: words,
    retry_after: z.coerce.number().optional().catch(undefined),
    errors: z.array(z.object({ detail: words, pointer: words })).catch([]),
    error: z.object({ message: words, code: z.number() }).optional().catch(undefined),
  })
  .catch({ errors: [] });

/** The portal's own words, without any key that they may repeat. */
export function quoted(
  parts: (string | null | undefined)[],
  secrets: (string | null | undefined)[] = [],
): string {
  return secrets
    .reduce<string>(
      (text, secret) => (secret ? text.replaceAll(secret, '…') : text),
      parts.filter(Boolean).join(' '),
    )
    .slice(0, MAX_REASON_LENGTH);
}

/** Meta answers 400 to most things, and says which by a code. */
const META_STATUSES = new Map([
  [190, 401],
  [10, 403],
  [200, 403],
  [4, 429],
  [17, 429],
  [32, 429],
  [613, 429],
  [80005, 429],
]);

function failureOf(
  response: Response,
  body: unknown,
  secrets: (string | null | undefined)[],
): PortalFailure {
  const { title, detail, message, errors, error, retry_after: seconds } = refusal.parse(body);
  const { headers } = response;
  const status = META_STATUSES.get(error?.code ?? 0) ?? response.status;
  if (status === 401)
    return new PortalFailure(
      'The portal does not accept the key. It may have expired: enter a new one.',
      status,
      UNTIL_MENDED_MS,
    );
  if (status === 403)
    return new PortalFailure(
      'The key lacks a permission that this needs. Make a new one at the portal.',
      status,
      UNTIL_MENDED_MS,
    );
  if (status === 429) {
    const asked = (Number(headers.get('retry-after')) || seconds || 60) * 1000;
    return new PortalFailure(
      'The portal asked for fewer calls. The work goes on shortly.',
      status,
      Math.min(Math.max(asked, 0), HOUR_MS),
    );
  }
  if (status >= 500)
    return new PortalFailure('The portal has a fault of its own. It will be tried again.', status);
  const details = errors.flatMap((each) => [each.pointer, each.detail]);
  const reason =
    quoted([detail ?? message ?? error?.message ?? title, ...details], secrets) || status;
  return new PortalFailure(phrase('The portal refused: {{reason}}', { reason }), status);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Every call to a portal. Whatever goes wrong is a `PortalFailure`, in plain words and with no key in it. */
export async function callPortal<Answer>(
  settings: Settings,
  { kind, keys }: Connection,
  { method, path, query = {}, body, token }: PortalCall,
  answer: z.ZodType<Answer>,
): Promise<Answer> {
  const setting = ADDRESSES[kind as keyof typeof ADDRESSES];
  const base = settings[setting];
  if (!base)
    throw new PortalFailure(
      phrase('The demo calls no portal, unless {{setting}} is set on its server.', { setting }),
    );
  if (!keys) throw new PortalFailure(LOST_KEYS, null, UNTIL_MENDED_MS);

  const url = new URL(base + path);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  const signal = AbortSignal.timeout(settings.PORTAL_TIMEOUT_SECONDS * 1000);
  const unanswered = (): never => {
    throw new PortalFailure(
      signal.aborted
        ? 'The portal did not answer in time. It will be tried again.'
        : 'The portal could not be reached. It will be tried again.',
    );
  };
  const response = await fetch(url, {
    method,
    signal,
    // A key goes to the address in the settings, and to no other.
    redirect: 'manual',
    body: body && JSON.stringify(body),
    headers: {
      accept: 'application/json',
      'user-agent': 'agent-panel',
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
  }).catch(unanswered);
  const content = parsed(await response.text().catch(unanswered));
  if (!response.ok) throw failureOf(response, content, [...Object.values(keys), token]);

  const read = answer.safeParse(content);
  if (!read.success)
    throw new PortalFailure('The portal answered in a form that this site does not know.');
  return read.data;
}
