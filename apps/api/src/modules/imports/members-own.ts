import { firmWhere } from '@agent-panel/domain/core';
import type { OwnListing, WantedListings } from '@agent-panel/validation/import';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { inStockOf } from '../listings';

/**
 * The firm's export also has the public listings that members brought along, which the firm cannot
 * change. A file has to know their references, or their rows would become second copies.
 */
export async function findMembersOwn(
  db: Db,
  caller: Caller,
  { references = [] }: WantedListings,
): Promise<OwnListing[]> {
  const firmId = firmWhere(caller, 'edit-firm-stock');
  if (firmId === null || references.length === 0) return [];
  const theirs = await db
    .selectFrom('listings')
    .select(['id', 'reference', 'searchReference'])
    .where('agencyId', '=', firmId)
    .where('firmId', 'is', null)
    .where('agentId', '<>', caller.id)
    .where(inStockOf(caller))
    .execute();
  const wanted = new Set(references);
  return theirs
    .filter(({ searchReference }) => wanted.has(searchReference))
    .map(({ id, reference }) => ({ id, reference, isMembersOwn: true }));
}
