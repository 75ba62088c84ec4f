import { sql, type RawBuilder, type Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import type { InquiriesTable } from './inquiries-table';
import { leadWorkedBy, type InquiryOwner } from './inquiry-scope';

export function findHeldLead(
  db: Db,
  owner: InquiryOwner,
  id: number,
): Promise<Selectable<InquiriesTable>> {
  return db
    .selectFrom('inquiries')
    .selectAll()
    .where('id', '=', id)
    .where(leadWorkedBy(owner))
    .executeTakeFirstOrThrow(() => notFound('Inquiry'));
}

/** The ids of this lead, and of the same person's others that the caller holds. What came with one of them shows with all. */
export const leadsOfSamePerson = (owner: InquiryOwner, id: number): RawBuilder<number> => sql`(
  select id from inquiries where ${leadWorkedBy(owner)} and id in (
    select ${sql.lit(id)} union select id from inquiries where "personId" = (select "personId" from inquiries where id = ${id})))`;
