import { messageOf } from '@agent-panel/domain/core';
import type { Db } from '../../../platform/database/tables';
import { defineJob } from '../../../platform/jobs/define-job';
import { siteUrl } from '../../../platform/mail/mail-settings';
import { refreshAdverts } from '../adverts/refresh-adverts';
import { readAdvertCompleter, type AdvertCompleter } from '../adverts/outgoing-advert';
import { problem } from '../adverts/problems';
import { takeTurn, TURN_MS } from '../connections/activities';
import { PortalFailure } from '../connections/call-portal';
import { finishClosing } from '../connections/close-connection';
import { findConnection, type Connection, type Site } from '../connections/connection-store';
import { HOUR_MS, MINUTE_MS } from '../times';
import { readAgents, type FinderUser } from './agents';
import { finderClient, type FinderClient } from './finder-client';
import { publishAdvert, takeDown } from './follow-listing';
import { ListingFailure } from './listing-failure';
import { changePublication, nextDue, planNextCheck, withProblem } from './publication-store';
import type { PublicationCheck } from './send-advert';

/** The portal allows 650 a minute, and leads are pulled meanwhile. */
const CALLS_A_TURN = 500;

async function checkPublication(
  check: PublicationCheck,
  { complete }: AdvertCompleter,
  isClosing: boolean,
): Promise<void> {
  const { db, publication } = check;
  const { ownerId, listingId } = publication;
  const adverts = await db
    .selectFrom('portalAdverts')
    .selectAll()
    .where('listingId', '=', listingId)
    .execute();
  const placed = adverts.find(
    (row) => row.ownerId === ownerId && row.feed === 'property-finder' && !row.removedAt,
  );
  try {
    await planNextCheck(
      db,
      publication,
      await (placed && !isClosing
        ? publishAdvert(check, complete(listingId, placed.advert))
        : takeDown(check)),
    );
  } catch (error) {
    const isOwn =
      error instanceof ListingFailure || (error instanceof PortalFailure && error.isRefusal);
    // To the back of the line either way, so that one listing cannot hold up the rest.
    await planNextCheck(db, publication, isOwn ? HOUR_MS : MINUTE_MS);
    if (!isOwn) throw error;
    const found = error instanceof ListingFailure ? error.problem : problem(messageOf(error));
    // A refused change leaves the listing out as it was.
    const isHidden = error instanceof ListingFailure && error.hidesAdvert;
    const state = publication.state === 'live' && !isHidden ? 'live' : 'failed';
    await changePublication(db, publication, { state, ...withProblem(found) });
  }
}

async function isAsItWas(db: Db, connection: Connection): Promise<boolean> {
  const { id, sealedKeys, publishes, isClosing } = connection;
  const same = db
    .selectFrom('portalConnections')
    .select('id')
    .where((eb) => eb.and({ id, sealedKeys, publishes, isClosing }));
  return (await same.executeTakeFirst()) !== undefined;
}

/** Returns how long to wait before the next turn, in milliseconds. */
async function publishDueListings({ db, settings }: Site, connection: Connection): Promise<number> {
  const { ownerId, licence } = connection;
  const completer = await readAdvertCompleter(db, ownerId, siteUrl(settings));
  const client = finderClient(settings, connection);
  const started = Date.now();
  let calls = 0;
  const call: FinderClient = (request, answer) => {
    calls += 1;
    return client(request, answer);
  };

  let read: Promise<FinderUser[]> | undefined;
  const agents = (): Promise<FinderUser[]> => (read ??= readAgents(db, call, connection));

  for (let due = await nextDue(db, ownerId); due; due = await nextDue(db, ownerId)) {
    if (calls >= CALLS_A_TURN || Date.now() - started > TURN_MS)
      return MINUTE_MS - (Date.now() - started);
    // Once someone disconnects or saves it, the rest is for a turn that knows of that.
    if (!(await isAsItWas(db, connection))) return 0;
    // It may have been sold since it became due.
    await refreshAdverts(db, ownerId, [due.listingId]);
    await checkPublication(
      { db, call, licence, agents, publication: due },
      completer,
      connection.isClosing === 1,
    );
  }
  return 0;
}

export const publishListings = defineJob<{ ownerId: number }>({
  name: 'publish-portal-listings',
  title: 'Sending listings to Property Finder',

  async run(app, { ownerId }) {
    const connection = await findConnection(app, ownerId, 'property-finder');
    if (!connection?.publishes || !(await nextDue(app.db, ownerId))) return;
    await takeTurn(app.db, connection.id, 'publish', () => publishDueListings(app, connection));
    if (connection.isClosing) await finishClosing(app.db, ownerId);
  },
});
