import * as z from 'zod';
import { digestOf } from '../../../platform/access/link-tokens';
import type { Db } from '../../../platform/database/tables';
import type { OutgoingAdvert } from '../adverts/outgoing-advert';
import { problem, unsendable } from '../adverts/problems';
import { PortalFailure } from '../connections/call-portal';
import { textAt } from '../leads/read-leads';
import { timeIn } from '../times';
import { profileIdOf, type FinderUser } from './agents';
import type { FinderClient } from './finder-client';
import { changesTo, keptFields, type FoundAdvert } from './found-advert';
import { listingBody } from './listing-body';
import { ListingFailure } from './listing-failure';
import {
  keepLocation,
  keptLocation,
  locate,
  otherPlaceOf,
  ownKeyOf,
  placeKeyOf,
} from './locations';
import { checkPermit, complianceOf } from './permits';
import { changePublication, type Publication } from './publication-store';
import { ARCHIVED, findRemote, pathOf, remoteListing, type RemoteListing } from './remote-listings';

/** What it takes to compare one listing with Property Finder's copy, and to correct the copy. */
export interface PublicationCheck {
  db: Db;
  call: FinderClient;
  licence: string | null;
  /** Read once in a turn. */
  agents(): Promise<FinderUser[]>;
  publication: Publication;
}

const MOST_SUFFIXES = 9;

async function isAnothers({ db, publication }: PublicationCheck, remoteId: string) {
  const holder = await db
    .selectFrom('portalPublications')
    .select('listingId')
    .where((eb) => eb.and({ ownerId: publication.ownerId, remoteId }))
    .executeTakeFirst();
  return holder !== undefined && holder.listingId !== publication.listingId;
}

/** The listing's own advert: the one that is known, or the one whose create went unanswered. */
export async function findOwn(check: PublicationCheck): Promise<RemoteListing | undefined> {
  const { db, call, publication } = check;
  const { remoteId, reference } = publication;
  if (remoteId) return findRemote(call, 'id', remoteId);
  const found = reference && (await findRemote(call, 'reference', reference));
  if (!found || (await isAnothers(check, found.id))) return undefined;
  await changePublication(db, publication, { remoteId: found.id });
  return found;
}

/** Differs whenever the advert would be sent differently. */
async function digestFor(check: PublicationCheck, advert: OutgoingAdvert): Promise<string> {
  const { ownerId, listingId } = check.publication;
  const place = await keptLocation(check.db, ownerId, listingId, advert);
  const content = listingBody(advert, complianceOf(advert, check.licence));
  return digestOf(JSON.stringify([content, advert.agent.email, placeKeyOf(advert), place]));
}

/**
 * Looks for an advert that someone else made under the reference. One that says the same becomes the
 * listing's own, unwritten. One that differs is left as it is, and given as `found`, until someone agrees.
 */
export async function takeOver(
  check: PublicationCheck,
  advert: OutgoingAdvert,
): Promise<{ remote?: RemoteListing; found?: FoundAdvert }> {
  const { db, call, publication } = check;
  const { ownerId, listingId } = publication;
  const remote = await findRemote(call, 'reference', advert.reference);
  if (!remote) return {};
  if (await isAnothers(check, remote.id))
    throw new ListingFailure(
      problem('Another listing still has this reference at Property Finder.', 'reference'),
    );

  // It stays where it was placed at the portal, unless that is in another community.
  const placedAt = Number(textAt(remote, 'location.id')) || null;
  const otherPlace = placedAt && (await otherPlaceOf(call, placedAt, advert));
  const locationId = otherPlace ? null : placedAt;
  const agents = await check.agents();
  const withEmail = (id: number): object => ({
    assignedTo: { email: agents.find(({ publicProfile }) => publicProfile?.id === id)?.email },
  });
  const changes = changesTo(
    { ...remote, otherPlace, ...withEmail(Number(textAt(remote, 'assignedTo.id'))) },
    {
      ...listingBody(advert, complianceOf(advert, check.licence)),
      otherPlace: otherPlace && advert.community,
      ...withEmail(profileIdOf(agents, advert.agent)),
    },
  );
  if (changes.length > 0) return { found: { id: remote.id, changes, locationId } };
  if (locationId) await keepLocation(db, ownerId, ownKeyOf(listingId, advert), locationId);
  const linked = { remoteId: remote.id, sentDigest: await digestFor(check, advert), found: null };
  await changePublication(db, publication, linked);
  return { remote };
}

/** An archived advert may keep its reference, and cannot be changed. The new one then has a number after it. */
async function create(
  { db, call, publication }: PublicationCheck,
  body: object,
  wanted: string,
): Promise<RemoteListing> {
  for (let number = 1; ; number += 1) {
    const reference = number === 1 ? wanted : `${wanted}-${number}`;
    if (number > 1 && (await findRemote(call, 'reference', reference))) continue;
    await changePublication(db, publication, { reference, remoteId: null, askedAt: timeIn() });
    try {
      return await call(
        { method: 'POST', path: '/listings', body: { ...body, reference } },
        remoteListing,
      );
    } catch (error) {
      if (!(error instanceof PortalFailure && error.didNothing)) throw error;
      // Nothing was made, so an advert that later has this reference is someone else's.
      await changePublication(db, publication, { reference: null });
      const mayGoOn = error.isRefusal && number < MOST_SUFFIXES;
      if (!mayGoOn || !(await findRemote(call, 'reference', reference, ARCHIVED))) throw error;
    }
  }
}

const hasSuffix = (sent: string | null, reference: string): boolean =>
  sent?.replace(/-\d+$/, '') === reference;

/**
 * Creates the listing as a draft or, if the advert has changed, updates it. Neither spends credits.
 * The permit is read before each write and, with `readsPermit`, in any case.
 */
export async function sendAdvert(
  check: PublicationCheck,
  advert: OutgoingAdvert,
  remote: RemoteListing | undefined,
  readsPermit: boolean,
): Promise<RemoteListing> {
  const { db, call, publication } = check;
  const agent = { id: profileIdOf(await check.agents(), advert.agent) };
  const compliance = complianceOf(advert, check.licence);
  const isSent = remote && (await digestFor(check, advert)) === publication.sentDigest;
  const [obstacle] = isSent ? [] : unsendable(advert);
  if (obstacle) throw new ListingFailure(obstacle);
  if (!isSent || readsPermit)
    await checkPermit(db, call, publication.listingId, advert, compliance);
  if (isSent) return remote;

  const { id } = await locate(db, call, publication, advert);
  const body = {
    ...(remote && keptFields(remote)),
    ...listingBody(advert, compliance),
    assignedTo: agent,
    createdBy: agent,
    location: { id },
  };
  const sent = remote ?? (await create(check, body, advert.reference));
  if (remote) {
    // Its own reference may be in the hands of an archived advert still.
    const keepsSuffix =
      hasSuffix(publication.reference, advert.reference) &&
      (await findRemote(call, 'reference', advert.reference, ARCHIVED));
    const reference = keepsSuffix ? publication.reference : advert.reference;
    await call({ method: 'PUT', path: pathOf(remote), body: { ...body, reference } }, z.unknown());
    await changePublication(db, publication, { reference });
  }
  const sentDigest = await digestFor(check, advert);
  await changePublication(db, publication, { remoteId: sent.id, sentDigest });
  return sent;
}
