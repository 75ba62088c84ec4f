import { overviewCard } from '@agent-panel/domain/listings';
import type { OwnerReport } from '@agent-panel/validation/deals';
import type { PageQuery } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';
import { readPage } from '../../platform/search/read-page';
import { agentToReach } from '../links';
import {
  listingRows,
  pendingEditState,
  presentListing,
  watermarking,
  withPendingEdit,
  type Changes,
  type ListingRow,
} from '../listings';
import { aliasesOf, hideClient, ownerSince } from '../people';
import { readPriceGuide } from './price-guide';
import { proposalsOf } from './price-proposals';
import { openReportLink } from './report-links';

const LATEST: PageQuery = { page: 0, size: 50 };

async function readViewings(db: Db, listingId: number, since: string) {
  const viewings = db
    .selectFrom('viewings')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .select(['startsAt', 'outcome', 'feedback', 'isShared', 'name', 'phone', 'email', 'personId'])
    .where('listingId', '=', listingId)
    .where('cancelledAt', 'is', null)
    .where('startsAt', '>=', since)
    // One that already had its outcome was the last owner's, whatever its date.
    .where((eb) => eb.or([eb('outcome', 'is', null), eb('updatedAt', '>=', since)]))
    .orderBy('startsAt', 'desc');
  const page = await readPage(viewings, LATEST, (row) => row);
  // More may be known of the client than when the feedback was shared.
  const content = page.content.map(async ({ isShared, startsAt, outcome, feedback, ...lead }) =>
    isShared
      ? { startsAt, outcome, feedback: feedback && hideClient(feedback, await aliasesOf(db, lead)) }
      : { startsAt, outcome: null, feedback: null },
  );
  return { ...page, content: await Promise.all(content) };
}

async function readOffers(
  db: Db,
  listingId: number,
  since: string,
): Promise<{ offers: OwnerReport['offers']; received: number }> {
  const all = db
    .selectFrom('offers')
    .innerJoin('deals', 'deals.id', 'dealId')
    .where('listingId', '=', listingId)
    .where('deals.createdAt', '>=', since)
    // A renewal is no answer to the advert.
    .where('isRenewal', '=', 0);
  const offers = await all
    .select(['offers.createdAt', 'amount', 'party', 'stage', 'price', 'dealId'])
    .orderBy('offers.id', 'desc')
    .limit(LATEST.size)
    .execute();
  const { received } = await all
    .select((eb) => eb.fn.countAll<number>().as('received'))
    .where('party', '=', 'client')
    .executeTakeFirstOrThrow();
  return {
    offers: offers.map(({ stage, price, ...offer }, index) => {
      const isLatest = offers.findIndex(({ dealId }) => dealId === offer.dealId) === index;
      return { ...offer, deal: isLatest ? { stage, price } : null };
    }),
    received,
  };
}

/** Each price that the listing has had in this owner's time. One that still waits for review is not among them. */
async function readPrices(
  db: Db,
  listing: ListingRow,
  since: string,
): Promise<OwnerReport['prices']> {
  const events = await db
    .selectFrom('listingEvents')
    .select(['changes', 'createdAt'])
    .where('listingId', '=', listing.id)
    .where('createdAt', '>=', since)
    .where('changes', 'like', '%"amount":[%')
    .orderBy('id', 'desc')
    .execute();
  const steps = events.flatMap(({ changes, createdAt }) => {
    const change = (JSON.parse(changes) as Changes)['amount'];
    return change ? { at: createdAt, before: Number(change[0]), amount: Number(change[1]) } : [];
  });
  const first = { at: since || listing.createdAt, amount: steps.at(-1)?.before ?? listing.amount };
  return [...steps, first].slice(0, LATEST.size);
}

export async function readReport(db: Db, token: string): Promise<OwnerReport> {
  const { listingId, expiresAt, madeAt } = await openReportLink(db, token);
  const listing = await listingRows(db)
    .where('listings.id', '=', listingId)
    .executeTakeFirstOrThrow();
  const since = await ownerSince(db, listingId);
  const { inquiries } = await db
    .selectFrom('inquiries')
    .select((eb) => eb.fn.countAll<number>().as('inquiries'))
    .where('propertyId', '=', listingId)
    .where('createdAt', '>=', since)
    .executeTakeFirstOrThrow();
  const viewings = await readViewings(db, listingId, since);
  const { offers, received } = await readOffers(db, listingId, since);
  const [latest] = await proposalsOf(db, listing);
  // An answer that was given by an earlier link may be an earlier owner's.
  const isTheirs = !latest?.answeredAt || latest.answeredAt >= madeAt;
  const proposal = latest && latest.answer !== 'withdrawn' && isTheirs ? latest : null;
  const edit = pendingEditState(listing);
  const isEditInReview = edit !== null && overviewCard(edit) === 'pending';
  const isPublic = listing.isPublic === 1;
  const shown = presentListing(listing, null);

  return {
    // A marked copy is served only of a public listing's photo.
    listing: isPublic ? (await watermarking(db))(shown) : shown,
    isPublic,
    agent: await agentToReach(db, listing.agentId),
    expiresAt,
    totals: {
      views: listing.viewCount,
      inquiries,
      viewings: viewings.totalElements,
      offers: received,
    },
    viewings: viewings.content,
    offers,
    prices: await readPrices(db, listing, since),
    priceGuide: await readPriceGuide(db, listing),
    proposal,
    isPriceInReview: isEditInReview && withPendingEdit(listing).amount === proposal?.amount,
  };
}
