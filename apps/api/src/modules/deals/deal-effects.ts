import type { Affiliated } from '@agent-panel/domain/core';
import {
  availabilityAfter,
  HOLDING_STAGES,
  holdsListing,
  leadStatusAfter,
  type DealStage,
} from '@agent-panel/domain/deals';
import { isRental } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { takeSiteTurn } from '../../platform/database/take-turn';
import { badField } from '../../platform/http/http-error';
import { DAY_MS } from '../../platform/jobs/define-job';
import { changeInquiry, leadWorkedBy } from '../leads';
import { changeAvailability, writeListings } from '../listings';
import { notify } from '../notifications';
import { wrongStage } from './deal-store';
import { followTenancy } from './deal-tenancy';
import { bookOfDeal, tenancyOf, type StoredDeal } from './deals-table';

/** The shortest tenancy that is renewed. */
const MONTH_MS = 28 * DAY_MS;

/** The deal as it is about to be. Its stage is null if it is being deleted. */
type Moved = Omit<StoredDeal, 'stage'> & { stage: DealStage | null };

/** A reopened lease whose tenant has moved in still has its home. */
const hasHome = ({ stage, homeBefore }: StoredDeal): boolean =>
  stage === 'won' || homeBefore !== null;

/** One home can be both sold and let. A unit's key is the same in every firm, and in every project. */
async function rivalsOf(trx: Db, deal: Moved): Promise<StoredDeal[]> {
  const others = await trx
    .selectFrom('deals')
    .selectAll()
    .where('homeKey', '=', deal.homeKey)
    .where('id', '!=', deal.id)
    .execute();
  if (deal.unit === null)
    return others.filter(({ kind }) => (kind === 'lease') === (deal.kind === 'lease'));
  return others.filter(
    (other) =>
      other.kind === deal.kind &&
      bookOfDeal(other) === bookOfDeal(deal) &&
      (other.projectId ?? deal.projectId) === (deal.projectId ?? other.projectId),
  );
}

/**
 * Refuses a deal on a home that others have won, unless it comes after them: as a lease's next term, or
 * well after the last letting of a listing or the last sale of a unit.
 */
function requireNextInLine(deal: Moved, wins: StoredDeal[]): void {
  const term = tenancyOf(deal);
  const terms = wins.map(tenancyOf);
  if (
    deal.stage === 'won' &&
    term &&
    terms.some((other) => other && other.startsOn <= term.endsOn && term.startsOn <= other.endsOn)
  )
    throw badField(
      'tenancy.startsOn',
      'Another lease has won this home for some of these days. Correct its dates, or reopen it.',
    );
  const isWellAfter =
    (deal.kind === 'lease' || deal.unit !== null) &&
    wins.every(
      ({ closedAt }) => Date.parse(deal.createdAt) - Date.parse(closedAt ?? '') > MONTH_MS,
    );
  const isOtherTerm = term !== null && !terms.includes(null);
  if (!deal.isRenewal && !isWellAfter && !isOtherTerm)
    throw wrongStage(
      'Another deal has won this property. Reopen that one, or make the property available again.',
    );
}

/**
 * Makes the home follow a deal's stage and tenancy, and returns the deal's columns that record it.
 * A listing that has left the firm with its agent no longer follows the firm's deal.
 */
export async function moveHome(
  trx: Db,
  caller: Affiliated,
  before: StoredDeal,
  deal: Moved,
): Promise<Partial<StoredDeal>> {
  const move = { from: hasHome(before) ? 'won' : before.stage, to: deal.stage } as const;
  const author = { actorId: caller.id, cause: 'deal' } as const;
  const its = sql<boolean>`listings.id = ${deal.listingId}
    and (listings."agentId" = ${deal.agentId} or listings."agencyId" = ${deal.agencyId})`;
  // Held first, so that two deals on one home see each other.
  if (deal.listingId === null) await takeSiteTurn(trx);
  else await writeListings(trx, its, author, () => null);
  const listing = await trx.selectFrom('listings').selectAll().where(its).executeTakeFirst();

  const others = await rivalsOf(trx, deal);
  const wins = others.filter(hasHome);
  const isLease = deal.kind === 'lease';
  // The tenant of a home that is for sale renews, and the sale goes on.
  const isForSale = isLease && listing !== undefined && !isRental(listing.saleTypeId);
  const isOffMarket =
    !listing || isForSale || listing.isSold || listing.availability === 'withdrawn';
  const isNew = move.from !== 'won' || deal.homeKey !== before.homeKey;
  const isAfterAnother = Boolean(isOffMarket) && wins.length > 0 && isNew && holdsListing(move.to);
  if (isAfterAnother) requireNextInLine(deal, wins);
  if (!listing) return {};
  const { homeBefore, isOccupied } = isLease
    ? await followTenancy(trx, listing.id, before, deal)
    : { homeBefore: null, isOccupied: false };
  const columns = {
    homeBefore,
    isRenewal: isAfterAnother && isLease ? 1 : deal.isRenewal,
  } as const;
  if (isForSale) return columns;

  // Whoever lives there stays, and last year's tenancy says nothing of this year's.
  const isStillLet = isOccupied || (columns.isRenewal === 1 && wins.length > 0);
  if (move.to !== 'won' && listing.availability === 'rented' && isStillLet) return columns;
  if (
    move.from === 'won' &&
    (move.to === before.stage ||
      wins.some(({ closedAt }) => (closedAt ?? '') > (before.closedAt ?? '')))
  )
    return columns;

  const availability = availabilityAfter(move, {
    availability: listing.availability,
    isRental: isRental(listing.saleTypeId),
    isHeldByAnother: others.some(({ stage }) => HOLDING_STAGES.includes(stage)),
  });
  if (availability === listing.availability) return columns;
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
  return columns;
}

/** A lead that has gone to someone else is theirs to move. With no stage, the deal is no longer this lead's. */
export async function moveLead(
  trx: Db,
  caller: Affiliated,
  deal: Pick<Moved, 'id' | 'inquiryId' | 'stage'>,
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
