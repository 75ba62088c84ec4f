import { foldForSearch, phrase } from '@agent-panel/domain/core';
import { LEAD_LIMITS, LEAD_SOURCES, PORTALS } from '@agent-panel/domain/leads';
import { readLeadSource } from '@agent-panel/validation/import';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import wellKnown from './well-known-sources.json' with { type: 'json' };

/** The sources that a firm, or an agent with no firm, has beside the built-in ones. A lead holds the name. */
interface LeadSourcesTable {
  ownerId: number;
  key: string;
  name: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    leadSources: LeadSourcesTable;
  }
}

const keyOf = (text: string): string => foldForSearch(text).replace(/[^\p{L}\p{N}]/gu, '');

/** By the ways in which links and files write them. */
const WELL_KNOWN = new Map(
  Object.entries(wellKnown).flatMap(([name, others]) =>
    [name, ...others].map((spelling) => [keyOf(spelling), name] as const),
  ),
);

const builtIn = (text: string): string | undefined =>
  LEAD_SOURCES.find((source) => source === text) ??
  (PORTALS.some((portal) => portal === text) ? 'portal' : (readLeadSource(text) ?? undefined));

export async function sourcesOf(db: Db, ownerId: number): Promise<string[]> {
  const own = db.selectFrom('leadSources').select('name').where('ownerId', '=', ownerId);
  return (await own.orderBy('key').execute()).map(({ name }) => name);
}

async function findSource(db: Db, ownerId: number, text: string): Promise<string | undefined> {
  const known = builtIn(text);
  if (known) return known;
  const own = await sourcesOf(db, ownerId);
  const named = (name = ''): string | undefined => own.find((each) => keyOf(each) === keyOf(name));
  return named(text) ?? named(WELL_KNOWN.get(keyOf(text)));
}

/** Whether a file's word needs no question: it is the firm's, built in, or well known. */
export const isKnownSource = (own: string[], text: string): boolean =>
  builtIn(text) !== undefined ||
  WELL_KNOWN.has(keyOf(text)) ||
  own.some((name) => keyOf(name) === keyOf(text));

/** What is stored for a source that a file or a connection names. A new one is added, and past the limit it is `other`. */
export async function sourceNamed(trx: Db, ownerId: number, text: string): Promise<string> {
  const found = await findSource(trx, ownerId, text);
  if (found) return found;
  const name = WELL_KNOWN.get(keyOf(text)) ?? text.trim().slice(0, LEAD_LIMITS.source).trim();
  if (!keyOf(name) || (await sourcesOf(trx, ownerId)).length >= LEAD_LIMITS.sources) return 'other';
  await trx
    .insertInto('leadSources')
    .values({ ownerId, key: keyOf(name), name })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await findSource(trx, ownerId, name)) ?? name;
}

/** Anyone can write a link, so its tag adds no source but a well-known one. */
export async function sourceOfLink(trx: Db, ownerId: number, tag?: string | null): Promise<string> {
  if (!tag) return 'website';
  if (WELL_KNOWN.has(keyOf(tag))) return sourceNamed(trx, ownerId, tag);
  return (await findSource(trx, ownerId, tag)) ?? 'website';
}

export async function requireSource(trx: Db, ownerId: number, text: string): Promise<string> {
  if (WELL_KNOWN.has(keyOf(text))) return sourceNamed(trx, ownerId, text);
  const found = await findSource(trx, ownerId, text);
  if (found) return found;
  const value = [...LEAD_SOURCES, ...(await sourcesOf(trx, ownerId))].join(', ');
  throw badField('source', phrase('Source must be one of {{value}}.', { value }));
}

/** Leads keep a source that is taken off the list. One that stays keeps its spelling, which its leads have. */
export async function setSources(trx: Db, ownerId: number, names: string[]): Promise<void> {
  const taken = names.find((name) => builtIn(name) !== undefined || !keyOf(name));
  if (taken)
    throw badField('sources', phrase('{{name}} cannot be a source of your own.', { name: taken }));
  await trx
    .deleteFrom('leadSources')
    .where('ownerId', '=', ownerId)
    .where('key', 'not in', ['', ...names.map(keyOf)])
    .execute();
  for (const name of names) await sourceNamed(trx, ownerId, name);
}
