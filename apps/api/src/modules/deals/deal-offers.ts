import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import type { OfferInput } from '@agent-panel/validation/deals';
import type { Db } from '../../platform/database/tables';
import { badField, notFound } from '../../platform/http/http-error';
import { changingDeal, writeDeal, wrongStage } from './deal-store';
import type { StoredDeal } from './deals-table';

/** Newest first. They change only while nothing is agreed. */
function openOffers(trx: Db, deal: StoredDeal): Promise<{ id: number; amount: number }[]> {
  if (deal.stage !== 'offer') throw wrongStage('Move the deal back to Offer to change its offers.');
  return trx
    .selectFrom('offers')
    .select(['id', 'amount'])
    .where('dealId', '=', deal.id)
    .orderBy('id', 'desc')
    .execute();
}

/** The latest offer, of either side, is the deal's price. */
export function addOffer(
  db: Db,
  caller: Affiliated,
  id: number,
  offer: OfferInput,
  at = new Date(),
): Promise<void> {
  return changingDeal(db, caller, { id }, async (trx, deal) => {
    const limit = CLIENT_LIMITS.offersPerDeal;
    if ((await openOffers(trx, deal)).length >= limit)
      throw badField('amount', phrase('A deal can have at most {{limit}} offers.', { limit }));
    await trx
      .insertInto('offers')
      .values({ ...offer, dealId: id, createdAt: at.toISOString() })
      .execute();
    await writeDeal(trx, deal, { price: offer.amount });
  });
}

export function removeOffer(
  db: Db,
  caller: Affiliated,
  id: number,
  offerId: number,
): Promise<void> {
  return changingDeal(db, caller, { id }, async (trx, deal) => {
    const offers = await openOffers(trx, deal);
    if (!offers.some((offer) => offer.id === offerId)) throw notFound('Offer');
    await trx.deleteFrom('offers').where('id', '=', offerId).execute();
    await writeDeal(trx, deal, {
      price: offers[0]?.id === offerId ? offers[1]?.amount : undefined,
    });
  });
}
