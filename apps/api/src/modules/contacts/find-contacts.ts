import { foldForSearch } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import { isPostgres } from '../../platform/database/dialect';
import type { Db } from '../../platform/database/tables';
import type { ContactEntriesTable, Entry } from './contact-entries-table';

type Keyed = Pick<ContactEntriesTable, 'bookId' | 'phone' | 'searchEmail'>;

/** The phone first: it decides where a phone and an email lead to different contacts. */
const keysOf = ({ bookId, phone, searchEmail }: Keyed): string[] =>
  [phone, searchEmail].flatMap((key) => (key === null ? [] : `${bookId}:${key}`));

/** Two leads of one person that arrive together take turns. An import would need too many locks. */
async function holdKeys(trx: Db, [entry, ...others]: Keyed[]): Promise<void> {
  if (!isPostgres(trx) || !entry || others.length > 0) return;
  for (const key of keysOf(entry))
    await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(trx);
}

async function knownContacts(trx: Db, entries: Keyed[]): Promise<Map<string, number>> {
  const books = [...new Set(entries.map(({ bookId }) => bookId))];
  const known = new Map<string, number>();
  for (const column of ['phone', 'searchEmail'] as const) {
    const keys = entries.flatMap((entry) => entry[column] ?? []);
    if (keys.length === 0) continue;
    const firsts = trx
      .selectFrom('contactEntries')
      .select((eb) => eb.fn.min('id').as('id'))
      .where('bookId', 'in', books)
      .where(column, 'in', keys)
      .groupBy(['bookId', column]);
    const found = await trx
      .selectFrom('contactEntries')
      .selectAll()
      .where('id', 'in', firsts)
      .execute();
    for (const entry of found) known.set(`${entry.bookId}:${entry[column]}`, entry.contactId);
  }
  return known;
}

/** Each joins the contact that first had its phone, or else its email, or begins a new one. */
export async function addEntries(trx: Db, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map((entry) => ({
    ...entry,
    contactId: 0,
    searchName: foldForSearch(entry.name),
    searchEmail: entry.email?.toLowerCase() ?? null,
  }));
  await holdKeys(trx, rows);
  const known = await knownContacts(trx, rows);
  const added = await trx.insertInto('contactEntries').values(rows).returningAll().execute();

  const cases = added
    .sort((a, b) => a.id - b.id)
    .map((entry) => {
      const keys = keysOf(entry);
      const contactId = keys.map((key) => known.get(key)).find(Boolean) ?? entry.id;
      for (const key of keys) if (!known.has(key)) known.set(key, contactId);
      return sql`when ${sql.lit(entry.id)} then ${sql.lit(contactId)}`;
    });
  await trx
    .updateTable('contactEntries')
    .set({ contactId: sql`case id ${sql.join(cases, sql` `)} end` })
    .where(
      'id',
      'in',
      added.map(({ id }) => id),
    )
    .execute();
}
