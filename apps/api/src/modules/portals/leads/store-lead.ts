import { foldForSearch } from '@agent-panel/domain/core';
import { atomically } from '../../../platform/database/atomically';
import type { Db } from '../../../platform/database/tables';
import { addsToLead, completeLead, receiveLead } from '../../leads';
import { withAdvertiser } from '../advertisers';
import { matchListing } from '../adverts/match-listing';
import { HOUR_MS, MINUTE_MS } from '../times';
import type { IncomingLead } from './read-leads';

type Way = 'push' | 'pull';

const SAME_TIME_MS = 10 * MINUTE_MS;
/** A listed time names no zone. If it was UTC, it has been read as this much too early. */
const ZONE_MS = 4 * HOUR_MS;

const hasTwoIds = ({ portal }: IncomingLead): boolean =>
  portal === 'bayut' || portal === 'dubizzle';

/** The same lead, if it came the other way under another id: by its person, listing and time. It is then no other's twin. */
async function takeTwin(
  trx: Db,
  ownerId: number,
  lead: IncomingLead,
  way: Way,
): Promise<number | undefined> {
  if (!hasTwoIds(lead)) return undefined;
  const [time, shift] = [lead.receivedAt.getTime(), way === 'pull' ? ZONE_MS : -ZONE_MS];
  const at = (ms: number): string => new Date(ms).toISOString();
  const agrees = (one: string | null, other: string | null): boolean =>
    !one || !other || foldForSearch(one) === foldForSearch(other);

  for (const around of [time, time + shift]) {
    const others = await trx
      .selectFrom('portalReceipts')
      .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
      .select(['key', 'inquiries.id', 'phone', 'email', 'quotedReference', 'channel'])
      .where((eb) =>
        eb.and({ ownerId, portal: lead.portal, way: way === 'pull' ? 'push' : 'pull' }),
      )
      .where((eb) => eb.between('receivedAt', at(around - SAME_TIME_MS), at(around + SAME_TIME_MS)))
      .orderBy('inquiries.id')
      .execute();
    const twin = others.find(
      (other) =>
        (lead.phone ? other.phone === lead.phone : lead.email && other.email === lead.email) &&
        agrees(other.quotedReference, lead.quotedReference) &&
        agrees(other.channel, lead.channel),
    );
    if (!twin) continue;
    await trx
      .updateTable('portalReceipts')
      .set({ way: null })
      .where((eb) => eb.and({ ownerId, key: twin.key }))
      .execute();
    return twin.id;
  }
  return undefined;
}

/** Stores a lead unless it has come before. A repeat only fills in what the first lacked. */
export async function storeLead(
  db: Db,
  ownerId: number,
  lead: IncomingLead,
  way: Way = 'push',
): Promise<void> {
  const receipt = { ownerId, key: lead.key };
  const isWhole = Boolean((lead.phone ?? lead.email) && lead.name && lead.quotedReference);
  const own = (trx: Db) => trx.updateTable('portalReceipts').where((eb) => eb.and(receipt));
  const known = await db
    .selectFrom('portalReceipts')
    .select(['awaitsDetails', 'way'])
    .where((eb) => eb.and(receipt))
    .executeTakeFirst();
  if (known?.way && known.way !== way) await own(db).set({ way: null }).execute();
  if (known && !(known.awaitsDetails && (await addsToLead(db, known.awaitsDetails, lead)))) return;

  async function store(trx: Db): Promise<void> {
    const isFirst = await trx
      .insertInto('portalReceipts')
      .values(receipt)
      .onConflict((conflict) => conflict.doNothing())
      .returning('key')
      .executeTakeFirst();
    const listingId = await matchListing(trx, ownerId, lead);
    if (isFirst) {
      const twinId = await takeTwin(trx, ownerId, lead, way);
      if (twinId && (await addsToLead(trx, twinId, lead)))
        await completeLead(trx, ownerId, twinId, listingId, lead);
      const inquiryId = twinId ?? (await receiveLead(trx, ownerId, listingId, lead));
      const awaitsTwin = hasTwoIds(lead) && !twinId;
      await own(trx)
        .set({
          awaitsDetails: isWhole ? null : inquiryId,
          ...(awaitsTwin && { way, inquiryId, receivedAt: lead.receivedAt.toISOString() }),
        })
        .execute();
      return;
    }
    // Read again and held, since the first call may have been stored only while this one waited.
    const { awaitsDetails } = await own(trx)
      .set(receipt)
      .returning('awaitsDetails')
      .executeTakeFirstOrThrow();
    if (!awaitsDetails) return;
    await completeLead(trx, ownerId, awaitsDetails, listingId, lead);
    if (isWhole) await own(trx).set({ awaitsDetails: null }).execute();
  }

  // Twins take turns, or neither would see the other.
  await (hasTwoIds(lead) ? withAdvertiser(db, ownerId, store) : atomically(db, store));
}
