import type { ListingHistory } from '@agent-panel/validation/listings';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { describeChanges } from './describe-changes';
import type { Changes } from './listing-events-table';
import { findListing } from './listing-queries';
import { isInsider } from './listing-visibility';

/** Newest first. The submission needs no row, which spares an import one for each listing. */
export async function readHistory(
  db: Db,
  caller: Caller,
  id: number,
  translate: (text: string) => string,
): Promise<ListingHistory> {
  const listing = await findListing(db, caller, id);
  if (!isInsider(caller, listing))
    throw new HttpError(403, "A property's history is for its agent and its reviewers.");

  const events = await db
    .selectFrom('listingEvents')
    .leftJoin('accounts', 'accounts.id', 'actorId')
    .select(['type', 'reason', 'listingEvents.createdAt', 'cause', 'changes', 'actorId', 'name'])
    .where('listingId', '=', id)
    .orderBy('listingEvents.id', 'desc')
    .execute();
  const agent = await db
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where('id', '=', listing.agentId)
    .executeTakeFirstOrThrow();

  return [
    ...events.map(({ actorId, name, changes, ...event }) => ({
      ...event,
      actor: actorId === null || name === null ? null : { id: actorId, name },
      changes: describeChanges(JSON.parse(changes) as Changes, translate),
    })),
    {
      type: 'submit',
      reason: null,
      createdAt: listing.createdAt,
      cause: listing.importId === null ? 'form' : 'import',
      actor: agent,
      changes: [],
    },
  ];
}
