import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import type { ContactQuery, Inquiry, SomeInquiries } from '@agent-panel/validation/leads';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { inquiriesOf, ownedBy, type InquiryOwner } from './inquiry-scope';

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

/** The owner's newest inquiries from this phone or email, apart from the one with the contact's own id. */
export async function withSameContact(
  db: Db,
  owner: InquiryOwner,
  contact: ContactQuery & { id?: number },
): Promise<SomeInquiries> {
  const matches = inquiriesOf(db, owner)
    .where(hasContactOf([contact]))
    .where('id', '!=', contact.id ?? 0)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
  const page = await readPage(matches, { page: 0, size: LEAD_LIMITS.sameContact }, (row) => row);
  return { total: page.totalElements, items: page.content };
}

/** The ids of those inquiries whose phone or email the owner had heard from before. */
export async function repeatsAmong(
  db: Db,
  owner: InquiryOwner,
  inquiries: Inquiry[],
): Promise<Set<number>> {
  if (inquiries.length === 0) return new Set();
  const firsts = await db
    .selectFrom('inquiries')
    .select((eb) => ['phone', EMAIL.as('address'), eb.fn.min('createdAt').as('since')])
    .where(hasContactOf(inquiries))
    .where(ownedBy(owner))
    .groupBy(['phone', EMAIL])
    .execute();
  const isRepeat = ({ phone, email, createdAt }: Inquiry): boolean =>
    firsts.some(
      (first) =>
        first.since < createdAt &&
        ((phone !== '' && first.phone === phone) ||
          (email !== '' && first.address === email.toLowerCase())),
    );
  return new Set(inquiries.filter(isRepeat).map(({ id }) => id));
}
