import { foldForSearch, type Affiliated } from '@agent-panel/domain/core';
import type { DealKind } from '@agent-panel/domain/deals';
import { isRental } from '@agent-panel/domain/listings';
import type { DealChange, DealInput } from '@agent-panel/validation/deals';
import type { Db } from '../../platform/database/tables';
import { badField, HttpError, notFound } from '../../platform/http/http-error';
import { inStockOf } from '../listings';
import { followCorrection, isSameOwner, personFor, type Mention } from '../people';
import type { StoredDeal } from './deals-table';

type Home = Pick<
  StoredDeal,
  'listingId' | 'unit' | 'homeKey' | 'listingName' | 'reference' | 'searchText'
>;

export const listingKey = (id: number): string => ['listing', id].join(' ');

export function unitColumns({
  building,
  number,
  emirate = null,
}: NonNullable<DealInput['unit']>): Home {
  const name = `${building}, ${number}`;
  const plain = (text: string): string => foldForSearch(text).replace(/[^\p{L}\p{N}]/gu, '');
  return {
    listingId: null,
    unit: JSON.stringify({ building, number, emirate }),
    homeKey: ['unit', plain(building), plain(number)].join(' '),
    listingName: name,
    reference: name,
    searchText: foldForSearch(name),
  };
}

/** What a new deal is about. Any member can sell the firm's stock, but a colleague's own listing is not theirs to change. */
export async function findSubject(
  db: Db,
  caller: Affiliated,
  { kind, unit, listingId = 0, projectId = null }: DealInput,
  isRenewal: boolean,
): Promise<{ home: Home; kind: DealKind; projectId: number | null; listerId?: number }> {
  if (projectId && kind && kind !== 'off-plan')
    throw badField('projectId', 'Only an off-plan sale has a project.');
  const sale = projectId ? 'off-plan' : 'resale';
  if (unit) return { home: unitColumns(unit), kind: kind ?? sale, projectId };

  const { name, reference, ...listing } = await db
    .selectFrom('listings')
    .select(['name', 'reference', 'saleTypeId', 'agentId', 'firmId', 'projectId'])
    .where('id', '=', listingId)
    .where(inStockOf(caller))
    .executeTakeFirstOrThrow(() => notFound('Property'));
  if (listing.agentId !== caller.id && listing.firmId === null)
    throw new HttpError(
      403,
      "This property is a colleague's own, so only they can make a deal on it.",
    );
  const isRent = isRental(listing.saleTypeId);
  const chosen = kind ?? (isRent ? 'lease' : sale);
  if (!isRenewal && isRent !== (chosen === 'lease'))
    throw badField(
      'listingId',
      isRent
        ? 'This property is for rent, so its deal is a lease.'
        : 'This property is for sale, so it cannot have a lease.',
    );
  return {
    home: {
      listingId,
      unit: null,
      homeKey: listingKey(listingId),
      listingName: name,
      reference,
      searchText: foldForSearch(`${name} ${reference}`),
    },
    kind: chosen,
    projectId: chosen === 'off-plan' ? (projectId ?? listing.projectId) : null,
    listerId: listing.agentId,
  };
}

type Owner = Pick<StoredDeal, 'ownerId' | 'ownerName' | 'ownerPhone'>;

export function mentionOf({
  ownerName,
  ownerPhone: phone,
}: Omit<Owner, 'ownerId'>): Mention | null {
  const name = ownerName ?? phone;
  return name ? { name, phone, email: null } : null;
}

/** A unit's owner who has a phone is one of the firm's people, as a listing's is. */
export async function ownerColumns(
  trx: Db,
  deal: Owner & Pick<StoredDeal, 'listingId' | 'agentId' | 'firmId'>,
  { ownerName = deal.ownerName, ownerPhone = deal.ownerPhone }: DealChange,
): Promise<Partial<Owner>> {
  if (ownerName === deal.ownerName && ownerPhone === deal.ownerPhone) return {};
  if (deal.listingId !== null)
    throw badField('ownerName', "A listing's owner is kept in its private details.");
  const [before, after] = [mentionOf(deal), mentionOf({ ownerName, ownerPhone })];
  const ownerId =
    before && after && isSameOwner(before, after)
      ? await followCorrection(trx, { ...deal, personId: deal.ownerId }, before, after)
      : after && (await personFor(trx, deal, after));
  return { ownerName, ownerPhone, ownerId };
}
