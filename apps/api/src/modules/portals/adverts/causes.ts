import type { Affiliated, Message } from '@agent-panel/domain/core';
import type { HoldCause } from '@agent-panel/validation/portals';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { changeableBy } from '../../listings';
import { advertiserOf } from '../advertisers';
import { WARNED, WARNED_LISTINGS } from '../property-finder/warnings';

const WAITS_TO_PUBLISH = JSON.stringify('It waits for someone to press Publish.');
const MOST_CAUSES = 50;

/** A row of `listingId` and `cause` for each thing that keeps a ticked listing off a portal, or threatens to. */
export const holdsOf = (ownerId: number): RawBuilder<{ listingId: number; cause: string }> => sql`(
  select "listingId", cause from "portalTicks"
    where "ownerId" = ${ownerId} and cause is not null
  union select sent."listingId", coalesce(sent.cause, ${WAITS_TO_PUBLISH})
    from "portalPublications" sent
    join "portalTicks" tick on tick."ownerId" = sent."ownerId" and tick."listingId" = sent."listingId"
    where sent."ownerId" = ${ownerId} and tick.portals like '%property-finder%'
      and (sent.cause is not null or (sent.state in ('failed', 'paused') and tick."mayPublish" = 0))
      and exists (select 1 from "portalConnections" where "ownerId" = ${ownerId} and publishes = 1)
  union select "listingId", cast(${JSON.stringify(WARNED)} as text) from (${WARNED_LISTINGS}) warned
)`;

/** The commonest first. */
export async function countCauses(
  db: Db,
  caller: Affiliated,
  translate: (message: Message) => string,
): Promise<HoldCause[]> {
  const rows = await db
    .selectFrom(holdsOf(advertiserOf(caller)).as('holds'))
    .innerJoin('listings', 'listings.id', 'holds.listingId')
    .select(({ fn }) => ['cause', fn.countAll<number>().as('listings')])
    .where(changeableBy(caller))
    .groupBy('cause')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('cause')
    .limit(MOST_CAUSES)
    .execute();
  return rows.map((row) => ({ ...row, message: translate(JSON.parse(row.cause)) }));
}
