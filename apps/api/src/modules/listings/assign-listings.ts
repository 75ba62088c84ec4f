import { foldForSearch } from '@agent-panel/domain/core';
import type { HandOver } from '@agent-panel/validation/firms';
import { MAX_CODE_LENGTH } from '@agent-panel/validation/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { Parties } from '../firms';
import { lockReferences, referenceColumns } from './listing-references';
import { assignedTo } from './listing-visibility';
import { writeListings } from './listing-writer';

/** `DM-1` gives `DM-1-2`, or the first after it that is free and short enough. */
function freeReference(reference: string, taken: Set<string>): string {
  for (let number = 2; ; number += 1) {
    const suffix = `-${number}`;
    const next = reference.slice(0, MAX_CODE_LENGTH - suffix.length) + suffix;
    if (!taken.has(foldForSearch(next))) return next;
  }
}

/**
 * Gives a firm's listings to a member, or to its own account as the queue. They keep their approval.
 * One whose reference the new agent already has gets another, and no other listing is touched.
 */
export async function assignListings(
  trx: Db,
  which: Condition,
  { agencyId, agentId }: Parties,
  actorId: number,
): Promise<Omit<HandOver, 'leads'>> {
  await lockReferences(trx, agentId);
  const moving: Condition = sql`(${which} and listings."firmId" = ${agencyId} and not ${assignedTo(agentId)})`;
  const referencesOf = async (listings: Condition): Promise<string[]> =>
    (await trx.selectFrom('listings').select('searchReference').where(listings).execute()).map(
      (row) => row.searchReference,
    );
  const held = new Set(await referencesOf(assignedTo(agentId)));
  const taken = new Set([...held, ...(await referencesOf(moving))]);

  const renamed: HandOver['renamed'] = [];
  const listings = await writeListings(trx, moving, { actorId, cause: 'agency' }, (listing) => {
    const { id, reference: from, searchReference } = listing;
    const to = held.has(searchReference) ? freeReference(from, taken) : from;
    if (to !== from) renamed.push({ id, from, to });
    for (const references of [held, taken]) references.add(foldForSearch(to));
    // Its last agent's import must neither undo it nor recognise it.
    const unimported = { requestKey: null, untouchedSinceImport: null };
    return { type: 'edit', columns: { agentId, ...referenceColumns(to), ...unimported } };
  });
  return { listings, renamed };
}

/** A member's own listings become the firm's, and stay assigned to them. */
export function giveListings(trx: Db, { agencyId, agentId }: Parties): Promise<number> {
  const own: Condition = sql`(${assignedTo(agentId)} and listings."firmId" is null)`;
  return writeListings(trx, own, { actorId: agentId, cause: 'agency' }, () => ({
    type: 'edit',
    columns: { firmId: agencyId },
  }));
}
