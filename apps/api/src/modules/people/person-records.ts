import type { ContactEntry } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Holder } from './person-store';

/** A lead of a person's, or a listing that they own. */
export interface PersonRecord extends ContactEntry, Holder {
  personId: number;
}

/** One series of ids serves both kinds: even for a lead, and odd for a listing. */
export const subjectOf = (entryId: number): Pick<PersonRecord, 'inquiryId' | 'listingId'> =>
  entryId % 2 === 0
    ? { inquiryId: entryId / 2, listingId: null }
    : { inquiryId: null, listingId: (entryId - 1) / 2 };

/** Their listings, and then their leads, the last added first. */
export async function recordsOf(db: Db, personIds: number[]): Promise<PersonRecord[]> {
  if (personIds.length === 0) return [];
  const ids = sql.join(personIds);
  const { rows } = await sql<PersonRecord>`
    select id * 2 as id, "personId", id as "inquiryId", cast(null as integer) as "listingId", name,
      nullif(phone, '') as phone, nullif(email, '') as email, status, nullif("propertyName", '') as "listingName",
      "agentId", "firmId"
    from inquiries where "personId" in (${ids})
    union all
    select listings.id * 2 + 1, "personId", null, listings.id, coalesce("ownerName", "ownerPhone", "ownerEmail", ''),
      "ownerPhone", "ownerEmail", null, listings.name, "agentId", "firmId"
    from ownerships
    join listings on listings.id = ownerships."listingId"
    join "privateDetails" on "privateDetails"."listingId" = listings.id
    where "personId" in (${ids}) and until is null
    order by "inquiryId" desc nulls first, id desc`.execute(db);
  return rows;
}
