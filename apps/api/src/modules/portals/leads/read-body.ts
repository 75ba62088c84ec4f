import { phrase } from '@agent-panel/domain/core';
import type { ConnectionKind } from '@agent-panel/validation/portals';
import * as z from 'zod';
import { HttpError } from '../../../platform/http/http-error';
import { refusalOfDepth } from '../../../platform/http/json-bodies';

const MAX_FIELDS = 500;

/** Meta's and Google's ids have 64 bits, which a number would round. */
const LONG_ID = /(_id"\s*:\s*)(\d{15,})/g;

function requireFew(fields: unknown[]): void {
  if (fields.length > MAX_FIELDS)
    throw new HttpError(
      400,
      phrase('A form can have at most {{limit}} fields.', { limit: MAX_FIELDS }),
    );
}

/** A file is passed over, and a field that repeats, as a row of tick boxes does, is joined. */
async function readForm(type: string, body: Buffer): Promise<object> {
  const form = await new Response(new Uint8Array(body), { headers: { 'content-type': type } })
    .formData()
    .catch(() => Promise.reject(new HttpError(400, 'The form could not be read.')));
  const names = [...form.keys()];
  requireFew(names);
  const textsOf = (name: string) => form.getAll(name).filter((value) => typeof value === 'string');
  return Object.fromEntries([...new Set(names)].map((name) => [name, textsOf(name).join(', ')]));
}

function readJson(text: string): object {
  try {
    return z.looseObject({}).parse(JSON.parse(text));
  } catch {
    throw new HttpError(400, 'The body must be a JSON object.');
  }
}

export async function readBody(type: string, kind: ConnectionKind, body: Buffer): Promise<object> {
  const text = body.toString();
  if (kind === 'website' && /urlencoded|form-data/.test(type) && !/^\s*\{/.test(text))
    return readForm(type, body);
  const content = readJson(
    kind === 'meta' || kind === 'google' ? text.replace(LONG_ID, '$1"$2"') : text,
  );
  const refusal = refusalOfDepth(content);
  if (refusal) throw refusal;
  requireFew(Object.keys(content));
  return content;
}
