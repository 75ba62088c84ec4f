import { phrase } from '@agent-panel/domain/core';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { isReferenceTaken } from './listing-references';
import { listingsAmong } from './listing-writer';
import { editOf, withPendingEdit } from './pending-edits';

/** The listings whose pending reference another listing has, or would take first. */
async function findClashes(trx: Db, ids: number[]): Promise<Set<number>> {
  const renamed = await trx
    .selectFrom('listings')
    .selectAll()
    .where(listingsAmong(ids))
    .where('revision', 'like', '%"searchReference":%')
    .orderBy('agentId')
    .orderBy('id')
    .execute();
  const clashes = new Set<number>();
  const claimed = new Set<string>();
  for (const { id, agentId, reference, searchReference } of renamed.map(withPendingEdit)) {
    const claim = `${agentId} ${searchReference}`;
    if (claimed.has(claim) || (await isReferenceTaken(trx, agentId, reference, id)))
      clashes.add(id);
    claimed.add(claim);
  }
  return clashes;
}

/**
 * `editOf`, for edits of these listings that name no reference. One that replaces its listing takes
 * along a pending reference, which held no claim while it waited. Call it in the edits' transaction.
 */
export async function prepareEdits(trx: Db, ids: number[]): Promise<typeof editOf> {
  const clashes = await findClashes(trx, ids);
  return (listing, content, keepLive) => {
    const write = editOf(listing, content, keepLive);
    const wanted = write?.columns.reference;
    if (wanted && clashes.has(listing.id))
      throw new HttpError(
        409,
        phrase(
          'Nothing was changed: the pending changes of {{reference}} rename it {{wanted}}, which another property has. Edit or withdraw them first.',
          { reference: listing.reference, wanted },
        ),
      ).withCode('already-exists');
    return write;
  };
}
