import { foldForSearch } from '@agent-panel/domain/core';
import { feedName } from '@agent-panel/validation/portals';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { everyoneIn } from '../../firms';
import { advertisedBy } from '../advertisers';
import type { IncomingLead } from '../leads/read-leads';
import { feedOf } from './place-adverts';

/** The listing that went out under the portal's id or the reference, even if it has since been renamed. Or else the only one that has it. */
export async function matchListing(
  db: Db,
  ownerId: number,
  {
    quotedReference,
    portal,
    remoteId,
  }: Pick<IncomingLead, 'quotedReference' | 'portal' | 'remoteId'>,
): Promise<number | null> {
  const published =
    remoteId &&
    (await db
      .selectFrom('portalPublications')
      .innerJoin('listings', 'listings.id', 'listingId')
      .select('listings.id')
      .where((eb) => eb.and({ ownerId, remoteId }))
      .where(sql`coalesce(listings."agencyId", listings."agentId")`, '=', ownerId)
      .executeTakeFirst());
  if (published) return published.id;
  if (!quotedReference) return null;
  const searchReference = foldForSearch(quotedReference);
  const advertised = await db
    .selectFrom('portalAdverts')
    .innerJoin('listings', 'listings.id', 'portalAdverts.listingId')
    .select('listings.id')
    .where('ownerId', '=', ownerId)
    .where('feed', 'in', portal ? [feedOf(portal)] : feedName.options)
    .where('portalAdverts.searchReference', '=', searchReference)
    .where(sql`coalesce(listings."agencyId", listings."agentId")`, '=', ownerId)
    .executeTakeFirst();
  if (advertised) return advertised.id;

  const [only, another] = await db
    .selectFrom('listings')
    .select('id')
    .where('agentId', 'in', everyoneIn(ownerId))
    .where('searchReference', '=', searchReference)
    .where(sql`case when ${advertisedBy(ownerId)} then 1 end`, '=', 1)
    .limit(2)
    .execute();
  return only && !another ? only.id : null;
}
