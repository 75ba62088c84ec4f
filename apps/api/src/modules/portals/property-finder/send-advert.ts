import * as z from 'zod';
import { digestOf } from '../../../platform/access/link-tokens';
import type { Db } from '../../../platform/database/tables';
import type { OutgoingAdvert } from '../adverts/outgoing-advert';
import { NO_BUSINESS_EMAIL } from '../adverts/problems';
import type { FinderClient } from './finder-client';
import { authorityOf, listingBody } from './listing-body';
import {
  findPlaceId,
  findProfileId,
  findRemote,
  ListingFailure,
  remoteListing,
  requirePermit,
  type RemoteListing,
} from './look-ups';
import { changePublication, type Publication } from './publication-store';

/** What it takes to compare one listing with Property Finder's copy, and to correct the copy. */
export interface PublicationCheck {
  db: Db;
  call: FinderClient;
  licence: string | null;
  publication: Publication;
}

export const pathOf = ({ id }: RemoteListing): string => `/listings/${encodeURIComponent(id)}`;

/**
 * The listing at the portal: the one that is known, or else the one with its reference, which an
 * earlier try or another system made. Nothing is created until both have been looked for.
 */
export async function locate(
  { db, call, publication }: PublicationCheck,
  reference?: string,
): Promise<RemoteListing | undefined> {
  const { ownerId, remoteId } = publication;
  const known = remoteId && (await findRemote(call, 'id', remoteId));
  if (known) return known;

  for (const tried of new Set([publication.reference, reference])) {
    const found = tried && (await findRemote(call, 'reference', tried));
    if (!found) continue;
    const holder = await db
      .selectFrom('portalPublications')
      .select('listingId')
      .where((eb) => eb.and({ ownerId, remoteId: found.id }))
      .executeTakeFirst();
    if (holder && holder.listingId !== publication.listingId) {
      if (tried !== reference) continue;
      throw new ListingFailure(
        'Another listing still has this reference at Property Finder.',
        'reference',
      );
    }
    await changePublication(db, publication, { remoteId: found.id });
    return found;
  }
  return undefined;
}

/** Creates the listing as a draft or, if the advert has changed, updates it. Neither spends credits. */
export async function sendAdvert(
  { db, call, licence, publication }: PublicationCheck,
  advert: OutgoingAdvert,
  remote?: RemoteListing,
): Promise<RemoteListing> {
  const content = listingBody(advert, licence);
  const sentDigest = digestOf(
    JSON.stringify([
      content,
      advert.agent.email,
      advert.community,
      advert.subCommunity,
      advert.tower,
    ]),
  );
  if (remote && remote.id === publication.remoteId && sentDigest === publication.sentDigest)
    return remote;

  if (!advert.agent.email) throw new ListingFailure(NO_BUSINESS_EMAIL.message);
  const agent = { id: await findProfileId(call, advert.agent.email) };
  const body = {
    ...content,
    assignedTo: agent,
    createdBy: agent,
    location: { id: await findPlaceId(call, advert) },
  };
  if (authorityOf(advert) === 'rera')
    await requirePermit(call, advert.permitNumber ?? '', licence ?? '');

  await changePublication(db, publication, { reference: advert.reference });
  if (remote) await call({ method: 'PUT', path: pathOf(remote), body }, z.unknown());
  const sent = remote ?? (await call({ method: 'POST', path: '/listings', body }, remoteListing));
  await changePublication(db, publication, { remoteId: sent.id, sentDigest });
  return sent;
}
