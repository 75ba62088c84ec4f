import type { Affiliated } from '@agent-panel/domain/core';
import {
  availabilityAfter,
  HOLDING_STAGES,
  holdsListing,
  leadStatusAfter,
  type DealMove,
} from '@agent-panel/domain/deals';
import { isRental } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { DAY_MS } from '../../platform/jobs/define-job';
import { changeInquiry, leadWorkedBy } from '../leads';
import { changeAvailability, writeListings } from '../listings';
import { notify } from '../notifications';
import { wrongStage } from './deal-store';
import type { StoredDeal } from './deals-table';

/** The shortest tenancy that is renewed. */
const MONTH_MS = 28 * DAY_MS;

/** A deal that is made well after the last letting renews it, and the home stays rented meanwhile. */
const renews = (
  { isRental, createdAt }: StoredDeal,
  wins: { closedAt: string | null }[],
): boolean =>
  isRental === 1 &&
  wins.every(({ closedAt }) => Date.parse(createdAt) - Date.parse(closedAt ?? '') > MONTH_MS);

/** A listing that has left the firm with its agent no longer follows the firm's deal. */
export async function moveListing(
  trx: Db,
  caller: Affiliated,
  deal: StoredDeal,
  move: DealMove,
): Promise<void> {
  const author = { actorId: caller.id, cause: 'deal' } as const;
  const its = sql<boolean>`listings.id = ${deal.listingId}
    and (listings."agentId" = ${deal.agentId} or listings."agencyId" = ${deal.agencyId})`;
  // Held first, so that two deals on one listing see each other.
  await writeListings(trx, its, author, () => null);
  const listing = await trx.selectFrom('listings').selectAll().where(its).executeTakeFirst();
  if (!listing) return;

  const others = await trx
    .selectFrom('deals')
    .select(['stage', 'closedAt'])
    .where('listingId', '=', listing.id)
    .where('id', '!=', deal.id)
    .execute();
  const wins = others.filter(({ stage }) => stage === 'won');
  const isOffMarket = listing.isSold || listing.availability === 'withdrawn';
  const isWonByAnother = isOffMarket && wins.length > 0 && move.from !== 'won';
  if (isWonByAnother && renews(deal, wins)) return;
  if (isWonByAnother && holdsListing(move.to))
    throw wrongStage(
      'Another deal has won this property. Reopen that one, or make the property available again.',
    );
  // Last year's tenancy says nothing of this year's.
  if (move.from === 'won' && wins.some(({ closedAt }) => (closedAt ?? '') > (deal.closedAt ?? '')))
    return;

  const availability = availabilityAfter(move, {
    availability: listing.availability,
    isRental: isRental(listing.saleTypeId),
    isHeldByAnother: others.some(({ stage }) => HOLDING_STAGES.includes(stage)),
  });
  if (availability === listing.availability) return;
  await changeAvailability(trx, listing.id, availability, author);
  if (listing.agentId !== caller.id)
    await notify(trx, listing.agentId, {
      kind: 'deal-moved',
      title: "A colleague's deal changed the availability of {{name}}",
      link: `?${new URLSearchParams({ section: 'my-listings', q: listing.reference })}`,
      subjectId: listing.id,
      subjectName: listing.name,
      detail: null,
    });
}

/** A lead that has gone to someone else is theirs to move. */
export async function moveLead(
  trx: Db,
  caller: Affiliated,
  deal: StoredDeal,
  isStillLooking = false,
): Promise<void> {
  const lead = await trx
    .selectFrom('inquiries')
    .select('id')
    .where('id', '=', deal.inquiryId)
    .where(leadWorkedBy(caller))
    .executeTakeFirst();
  if (!lead) return;
  const others = await trx
    .selectFrom('deals')
    .select('stage')
    .where('inquiryId', '=', lead.id)
    .where('id', '!=', deal.id)
    .execute();
  const status = leadStatusAfter(
    deal.stage,
    others.map(({ stage }) => stage),
    isStillLooking,
  );
  await changeInquiry(trx, { by: caller, at: new Date() }, lead.id, { status });
}
