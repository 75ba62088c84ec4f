import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import type { ContactQuery, SomeInquiries } from '@agent-panel/validation/leads';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { inquiriesOf, leadSeenBy, type InquiryOwner } from './inquiry-scope';

// Phones are stored in one spelling. Emails are ASCII, which both databases lower alike.
const EMAIL = sql<string>`lower(email)`;

/** As a subquery, so that the two indexes are used and not the owner's. An empty value matches nobody. */
export function hasContactOf(contacts: ContactQuery[]): Condition {
  const phones = contacts.map(({ phone }) => phone || null);
  const emails = contacts.map(({ email }) => email?.toLowerCase() || null);
  return sql`id in (
    select id from inquiries where phone in (${sql.join(phones)})
    union select id from inquiries where ${EMAIL} in (${sql.join(emails)}))`;
}

async function newestOf(db: Db, owner: InquiryOwner, which: Condition): Promise<SomeInquiries> {
  const matches = inquiriesOf(db, owner)
    .where(which)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
  const page = await readPage(matches, { page: 0, size: LEAD_LIMITS.sameContact }, (row) => row);
  return { total: page.totalElements, items: page.content };
}

/** For a lead that is being typed, and has no person yet. */
export const withSameContact = (
  db: Db,
  owner: InquiryOwner,
  contact: ContactQuery,
): Promise<SomeInquiries> => newestOf(db, owner, hasContactOf([contact]));

export const otherLeadsOfPerson = (
  db: Db,
  owner: InquiryOwner,
  id: number,
): Promise<SomeInquiries> =>
  newestOf(
    db,
    owner,
    sql`id <> ${id} and "personId" = (select "personId" from inquiries where id = ${id})`,
  );

/** Of these inquiries, the ids of those whose person the owner had heard from before. */
export async function repeatsAmong(
  db: Db,
  owner: InquiryOwner,
  ids: number[],
): Promise<Set<number>> {
  const repeats = await db
    .selectFrom('inquiries as later')
    .select('id')
    .where('id', 'in', ids)
    .where(
      sql<boolean>`exists (select 1 from inquiries
      where "personId" = later."personId" and "createdAt" < later."createdAt" and ${leadSeenBy(owner)})`,
    )
    .execute();
  return new Set(repeats.map(({ id }) => id));
}
