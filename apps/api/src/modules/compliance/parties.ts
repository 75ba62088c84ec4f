import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { StoredDeal } from '../deals';
import { isFromTheirTime } from '../people';
import { identitiesOf, type StoredIdentity } from './identity/identity-store';

export interface Party {
  role: 'client' | 'owner';
  /** Null for an owner with no phone or email. */
  personId: number | null;
  /** Every name that they go by, and those of a company's beneficial owners. */
  names: string[];
  identity?: StoredIdentity;
}

/** The deals in which these people are the client. */
export const clientsDeals = (personIds: number[]): Condition =>
  sql`deals."inquiryId" in (select id from inquiries where "personId" in (${sql.join([0, ...personIds])}))`;

/** As the client or as the owner. */
export const dealsOfPerson = (personId: number): Condition =>
  sql`(${clientsDeals([personId])} or deals."ownerId" = ${personId} or ${isFromTheirTime('deals', [personId])})`;

interface Row {
  dealId: number;
  role: Party['role'];
  personId: number | null;
  /** On the lead or the listing. */
  said: string | null;
  name: string | null;
  otherNames: string | null;
}

/** Whoever may see them. A listing's owner is the one from when the deal was made. */
export async function partiesOf(db: Db, deals: StoredDeal[]): Promise<(dealId: number) => Party[]> {
  const these = sql`deals.id in (${sql.join([0, ...deals.map(({ id }) => id)])})`;
  const { rows } = await sql<Row>`
    select parties.*, people.name, people."otherNames" from (
      select deals.id as "dealId", 'client' as role, "personId", inquiries.name as said
      from deals join inquiries on inquiries.id = "inquiryId" where ${these}
      union all
      select deals.id, 'owner', coalesce("personId", "ownerId"), coalesce("privateDetails"."ownerName", deals."ownerName")
      from deals
      left join ownerships on ownerships."listingId" = deals."listingId"
        and since <= deals."createdAt" and (until is null or until > deals."createdAt")
      left join "privateDetails" on "privateDetails"."listingId" = ownerships."listingId" and until is null
      where ${these}
    ) as parties left join people on people.id = "personId"
    where "personId" is not null or said is not null order by role`.execute(db);
  const identities = await identitiesOf(
    db,
    rows.map(({ personId }) => personId),
  );

  return (dealId) =>
    rows
      .filter((row) => row.dealId === dealId)
      .map(({ role, personId, said, name, otherNames }) => {
        const identity = identities.find((each) => each.personId === personId);
        const names: (string | null | undefined)[] = [
          identity?.facts.legalName,
          name,
          said,
          ...JSON.parse(otherNames ?? '[]'),
          ...(identity?.facts.beneficialOwners.map((owner) => owner.name) ?? []),
        ];
        return {
          role,
          personId,
          identity,
          names: [...new Set(names.flatMap((each) => each ?? []))],
        };
      });
}
