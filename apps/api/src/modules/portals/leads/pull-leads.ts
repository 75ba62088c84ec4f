import { messageOf, type Message } from '@agent-panel/domain/core';
import type { ConnectionKind } from '@agent-panel/validation/portals';
import { DAY_MS, defineJob } from '../../../platform/jobs/define-job';
import { takeTurn, TURN_MS } from '../connections/activities';
import { PortalFailure } from '../connections/call-portal';
import { findConnection, type Connection, type Site } from '../connections/connection-store';
import { catchUp, subscribePage } from '../lead-forms/meta';
import { readAgents } from '../property-finder/agents';
import { finderClient } from '../property-finder/finder-client';
import { subscribe } from '../property-finder/subscribe';
import { HOUR_MS, MINUTE_MS, timeIn } from '../times';
import { leadListsOf } from './lead-lists';
import { storeLead } from './store-lead';

const PULL_EVERY_MS = 5 * MINUTE_MS;
/** More than Dubai's distance from UTC, since a portal may mean either, and lists a lead late. */
const OVERLAP_MS = 6 * HOUR_MS;
/** Property Finder refuses to look back more than three months. */
const FURTHEST_BACK_MS = 88 * DAY_MS;
/** Bayut allows 60 calls a minute. */
const CALLS_A_TURN = 50;

interface Cursor {
  startedAt: string;
  list: number;
  page: number;
  /** Why one of the lists was not given. The next pull then covers the same time again. */
  refusal?: Message;
}

/** Hourly. A key that may not read them still brings its leads, which are then routed without a name. */
async function learnAgents({ db, settings }: Site, connection: Connection): Promise<void> {
  if (connection.kind !== 'property-finder' || (connection.agentsReadAt ?? '') > timeIn(-HOUR_MS))
    return;
  await readAgents(db, finderClient(settings, connection), connection).catch(
    async (error: unknown) => {
      if (!(error instanceof PortalFailure)) throw error;
      if (error.status !== 403) return;
      await db
        .updateTable('portalConnections')
        .set({ agentsReadAt: timeIn() })
        .where('id', '=', connection.id)
        .execute();
    },
  );
}

/** Each page's place is stored, so a pull that is cut short goes on from there. Returns the rest to take. */
async function pull({ db, settings }: Site, connection: Connection): Promise<number> {
  const own = db.updateTable('portalConnections').where('id', '=', connection.id);
  await learnAgents({ db, settings }, connection);
  const lists = leadListsOf(settings, connection);
  const from = Math.max(
    Date.parse(connection.pulledUpTo) - OVERLAP_MS,
    Date.now() - FURTHEST_BACK_MS,
  );
  const cursor: Cursor = JSON.parse(connection.pullCursor ?? 'null') ?? {
    startedAt: timeIn(),
    list: 0,
    page: 1,
  };
  const deadline = Date.now() + TURN_MS;

  for (let calls = 0, list = lists[cursor.list]; list; calls += 1, list = lists[cursor.list]) {
    if (calls === CALLS_A_TURN || Date.now() > deadline) return MINUTE_MS;
    const { leads, hasMore } = await list(new Date(from).toISOString(), cursor.page).catch(
      (error: unknown) => {
        // A list that the portal will not give must not hide the others.
        if (!(error instanceof PortalFailure && error.isRefusal)) throw error;
        cursor.refusal = messageOf(error);
        return { leads: [], hasMore: false };
      },
    );
    for (const lead of leads) await storeLead(db, connection.ownerId, lead, 'pull');
    Object.assign(
      cursor,
      hasMore && leads.length > 0 ? { page: cursor.page + 1 } : { list: cursor.list + 1, page: 1 },
    );
    await own.set({ pullCursor: JSON.stringify(cursor) }).execute();
  }
  await own
    .set({ pullCursor: null, ...(!cursor.refusal && { pulledUpTo: cursor.startedAt }) })
    .execute();
  if (cursor.refusal) throw new PortalFailure(cursor.refusal, null, PULL_EVERY_MS);
  return PULL_EVERY_MS;
}

export const pullLeads = defineJob<{ ownerId: number; kind: ConnectionKind }>({
  name: 'pull-portal-leads',
  title: "Fetching a portal's leads",

  async run(app, { ownerId, kind }) {
    const connection = await findConnection(app, ownerId, kind);
    if (!connection?.pulls) return;
    await takeTurn(app.db, connection.id, 'pull', () =>
      (kind === 'meta' ? catchUp : pull)(app, connection),
    );
    if (kind === 'meta') await subscribePage(app, connection);
    if (kind === 'property-finder') await subscribe(app, connection);
  },
});
