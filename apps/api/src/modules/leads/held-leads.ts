import { sql, type Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { InquiriesTable } from './inquiries-table';
import { ownedBy, stillHeldBy, type InquiryOwner } from './inquiry-scope';

/** The leads that an agent or a manager works on. What belongs to a lead has the same readers. */
export const heldBy = (owner: InquiryOwner): Condition =>
  sql`(${ownedBy(owner)} and ${stillHeldBy(owner)})`;

export function findHeldLead(
  db: Db,
  owner: InquiryOwner,
  id: number,
): Promise<Selectable<InquiriesTable>> {
  return db
    .selectFrom('inquiries')
    .selectAll()
    .where('id', '=', id)
    .where(heldBy(owner))
    .executeTakeFirstOrThrow(() => notFound('Inquiry'));
}
