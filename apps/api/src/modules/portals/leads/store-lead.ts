import { foldForSearch } from '@agent-panel/domain/core';
import { feedName } from '@agent-panel/validation/portals';
import { sql } from 'kysely';
import { atomically } from '../../../platform/database/atomically';
import type { Db } from '../../../platform/database/tables';
import { everyoneIn } from '../../firms';
import { addsToLead, completeLead, receiveLead } from '../../leads';
import { advertisedBy } from '../advertisers';
import { feedOf } from '../adverts/place-adverts';
import type { IncomingLead } from './read-leads';

/** The listing that went out under the reference, even if it has since been renamed. Or else the only one that has it. */
async function matchListing(
  db: Db,
  ownerId: number,
  { quotedReference, portal }: IncomingLead,
): Promise<number | null> {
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

/** Stores a lead unless it has come before. A repeat only fills in what the first lacked. */
export async function storeLead(db: Db, ownerId: number, lead: IncomingLead): Promise<void> {
  const receipt = { ownerId, key: lead.key };
  const isWhole = Boolean((lead.phone ?? lead.email) && lead.name && lead.quotedReference);
  const known = await db
    .selectFrom('portalReceipts')
    .select('awaitsDetails')
    .where((eb) => eb.and(receipt))
    .executeTakeFirst();
  if (known && !(known.awaitsDetails && (await addsToLead(db, known.awaitsDetails, lead)))) return;

  await atomically(db, async (trx) => {
    const isFirst = await trx
      .insertInto('portalReceipts')
      .values(receipt)
      .onConflict((conflict) => conflict.doNothing())
      .returning('key')
      .executeTakeFirst();
    const ofLead = trx.updateTable('portalReceipts').where((eb) => eb.and(receipt));
    const listingId = await matchListing(trx, ownerId, lead);
    if (isFirst) {
      const id = await receiveLead(trx, ownerId, listingId, lead);
      if (!isWhole) await ofLead.set({ awaitsDetails: id }).execute();
      return;
    }
    // Read again and held, since the first call may have been stored only while this one waited.
    const { awaitsDetails } = await ofLead
      .set(receipt)
      .returning('awaitsDetails')
      .executeTakeFirstOrThrow();
    if (!awaitsDetails) return;
    await completeLead(trx, ownerId, awaitsDetails, listingId, lead);
    if (isWhole) await ofLead.set({ awaitsDetails: null }).execute();
  });
}
