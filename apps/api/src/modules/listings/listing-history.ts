import type { ListingHistory, ReviewChanges } from '@agent-panel/validation/listings';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { changesBetween, describeChanges, type Changes, type Translate } from '../estates';
import { findListing } from './listing-queries';
import { isInsider } from './listing-visibility';
import type { ListingRow } from './listings-table';

type Event = ListingHistory[number];

const parse = (json: string | null): Changes => JSON.parse(json ?? '{}') as Changes;

async function findAsInsider(db: Db, caller: Caller, id: number): Promise<ListingRow> {
  const listing = await findListing(db, caller, id);
  if (!isInsider(caller, listing))
    throw new HttpError(403, "A property's history is for its agent and its reviewers.");
  return listing;
}

function pendingEditStep(type: Event['type'], proposed: string | null): Event['pendingEdit'] {
  if (proposed === null) return null;
  if (type !== 'edit') return 'reviewed';
  return proposed === '{}' ? 'withdrawn' : 'sent';
}

/** Newest first. The submission needs no row, which spares an import one for each listing. */
export async function readHistory(
  db: Db,
  caller: Caller,
  id: number,
  translate: Translate,
): Promise<ListingHistory> {
  const listing = await findAsInsider(db, caller, id);
  const events = await db
    .selectFrom('listingEvents')
    .leftJoin('accounts', 'accounts.id', 'actorId')
    .select(['type', 'reason', 'listingEvents.createdAt', 'cause', 'changes', 'actorId', 'name'])
    .select('proposed')
    .where('listingId', '=', id)
    .orderBy('listingEvents.id', 'desc')
    .execute();
  // Whoever had it before it was first assigned.
  const [firstAgentId = listing.agentId] =
    events.map(({ changes }) => parse(changes)['agentId']).findLast(Boolean) ?? [];
  const agent = await db
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where('id', '=', Number(firstAgentId))
    .executeTakeFirstOrThrow();

  const holderIds = events.flatMap(({ changes }) => parse(changes)['agentId'] ?? []).map(Number);
  const holders = await db
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where('id', 'in', [0, ...holderIds])
    .execute();
  function handOverIn({ agentId }: Changes): Event['changes'] {
    if (!agentId) return [];
    const [before = null, after = null] = agentId.map(
      (held) => holders.find((each) => each.id === held)?.name,
    );
    return [{ field: 'agentId', label: translate('Agent'), isPicture: false, before, after }];
  }

  return [
    ...events.map(({ actorId, name, changes, proposed, ...event }) => ({
      ...event,
      actor: actorId === null || name === null ? null : { id: actorId, name },
      changes: [
        ...handOverIn(parse(changes)),
        ...describeChanges({ ...parse(changes), ...parse(proposed) }, translate),
      ],
      pendingEdit: pendingEditStep(event.type, proposed),
    })),
    {
      type: 'submit',
      reason: null,
      createdAt: listing.createdAt,
      cause: listing.importId === null ? 'form' : 'import',
      actor: agent,
      changes: [],
      pendingEdit: null,
    },
  ];
}

/** For the reviewer of a listing that an edit has replaced: how it differs from what was last decided. */
export async function readChangesSinceReview(
  db: Db,
  caller: Caller,
  id: number,
  translate: Translate,
): Promise<ReviewChanges> {
  const listing = await findAsInsider(db, caller, id);
  const events = await db
    .selectFrom('listingEvents')
    .select(['type', 'reason', 'changes', 'proposed'])
    .where('listingId', '=', id)
    .orderBy('id', 'desc')
    .execute();

  // A developer's decision counts only until an admin has made one, as the admin has not seen it.
  const byAdmin = events.findIndex(({ type }) => type.startsWith('admin-'));
  const decided =
    byAdmin >= 0 ? byAdmin : events.findIndex(({ type }) => type === 'developer-reject');
  const asDecided: Record<string, unknown> = {};
  for (const { changes } of events.slice(0, Math.max(decided, 0)))
    for (const [name, [before]] of Object.entries(parse(changes))) asDecided[name] = before;

  const last = events.find(({ type }) => type === 'admin-approve' || type.endsWith('-reject'));
  return {
    changes: describeChanges(changesBetween({ ...listing, ...asDecided }, listing), translate),
    earlierReason: last?.reason ?? null,
  };
}
