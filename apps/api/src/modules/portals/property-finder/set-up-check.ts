import { messageOf, phrase, type Message } from '@agent-panel/domain/core';
import type { SetUpStep } from '@agent-panel/validation/portals';
import * as z from 'zod';
import type { Db } from '../../../platform/database/tables';
import { isLive } from '../../listings';
import { advertisedBy } from '../advertisers';
import { advertOf } from '../adverts/advert';
import { advertisedListings } from '../adverts/advertised-listings';
import { readContacts } from '../adverts/outgoing-advert';
import { PortalFailure } from '../connections/call-portal';
import type { Connection, Site } from '../connections/connection-store';
import { profileIdOf, readAgents } from './agents';
import { finderClient, type FinderClient } from './finder-client';
import { ListingFailure } from './listing-failure';
import { keptLocation, locate } from './locations';

interface Finding {
  message: Message;
  /** A listing in the place that must be picked. */
  listingId?: number;
}

export type CheckedStep = Omit<SetUpStep, 'findings'> & { findings: Finding[] };

/** Each takes up to three calls. What is matched is kept, so the next check goes on with the rest. */
const PLACES_A_CHECK = 20;

const SCOPES = { 'leads:read': '/leads', 'users:read': '/users', 'listings:read': '/listings' };

async function checkScopes(call: FinderClient, { publishes }: Connection): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [scope, path] of Object.entries(SCOPES).slice(0, publishes ? undefined : 1))
    await call({ path, query: { perPage: 1 } }, z.object({})).catch((error: unknown) => {
      if (!(error instanceof PortalFailure && error.status === 403)) throw error;
      findings.push({
        message: phrase('The key lacks the scope {{scope}}. Make a new one at the portal.', {
          scope,
        }),
      });
    });
  return findings;
}

const onOffer = (db: Db, ownerId: number) =>
  db.selectFrom('listings').where(advertisedBy(ownerId)).where(isLive());

async function checkAgents(db: Db, call: FinderClient, connection: Connection): Promise<Finding[]> {
  const agents = await readAgents(db, call, connection);
  const contacts = await readContacts(db, connection.ownerId);
  const listers = await onOffer(db, connection.ownerId).select('agentId').distinct().execute();
  return listers
    .flatMap(({ agentId }) => contacts.get(agentId) ?? [])
    .flatMap((contact) => {
      try {
        profileIdOf(agents, contact);
        return [];
      } catch (error) {
        if (!(error instanceof ListingFailure)) throw error;
        const values = { name: contact.name, problem: phrase(error.problem.message) };
        return {
          message: contact.email
            ? phrase('{{name}}: {{problem}}', values)
            : phrase('{{name}} has no business email in their profile.', values),
        };
      }
    });
}

async function checkPlaces(
  db: Db,
  call: FinderClient,
  { ownerId }: Connection,
): Promise<Finding[]> {
  const oneEach = onOffer(db, ownerId)
    .select(({ fn }) => fn.max('id').as('id'))
    .groupBy(['areaId', 'subCommunity', 'tower']);
  const findings: Finding[] = [];
  let asked = 0;
  for (const listing of await advertisedListings(db)
    .where('id', 'in', oneEach)
    .orderBy('id')
    .execute()) {
    const [listingId, advert] = [listing.id, advertOf(listing)];
    if (!advert.community || (await keptLocation(db, ownerId, listingId, advert))) continue;
    if ((asked += 1) > PLACES_A_CHECK)
      return [...findings, { message: 'More places are left. Test again to go on.' }];
    const found = await locate(db, call, { ownerId, listingId }, advert).catch((error: unknown) => {
      if (!(error instanceof ListingFailure)) throw error;
    });
    if (found?.isExact) continue;
    const place = [advert.tower, advert.subCommunity, advert.community].filter(Boolean).join(', ');
    const message = found
      ? phrase('{{place}} was not found, so it goes out under a wider place.', { place })
      : phrase('{{place}} was not found.', { place });
    findings.push({ message, listingId });
  }
  return findings;
}

async function checkOneListing(db: Db, { ownerId }: Connection): Promise<Finding[]> {
  const live = db
    .selectFrom('portalPublications')
    .select('listingId')
    .where((eb) => eb.and({ ownerId, state: 'live' }));
  return (await live.limit(1).executeTakeFirst())
    ? []
    : [
        {
          message: 'No listing is out yet. Tick one, and look at it on the portal before the rest.',
        },
      ];
}

/** In the order in which a firm sets up. With a key that does not work, the rest cannot be checked. */
export async function checkSetUp(
  { db, settings }: Site,
  connection: Connection,
): Promise<CheckedStep[]> {
  const call = finderClient(settings, connection);
  const run = async (
    step: CheckedStep['step'],
    find: Promise<Finding[]>,
  ): Promise<CheckedStep> => ({
    step,
    findings: await find.catch((error: unknown) => {
      if (!(error instanceof PortalFailure)) throw error;
      return [{ message: messageOf(error) }];
    }),
  });
  const key = await run('key', checkScopes(call, connection));
  if (key.findings.length > 0 || !connection.publishes) return [key];
  return [
    key,
    await run('agents', checkAgents(db, call, connection)),
    await run('places', checkPlaces(db, call, connection)),
    await run('listing', checkOneListing(db, connection)),
  ];
}
