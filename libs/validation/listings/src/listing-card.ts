import type * as z from 'zod';
import { listingOutput } from './listing-output';

/** Picked by name, so a field that is added to a private answer stays private. */
export const CARD_FIELDS = {
  id: true,
  name: true,
  nameAr: true,
  address: true,
  area: true,
  amount: true,
  roi: true,
  landArea: true,
  numOfBedrooms: true,
  numOfBathrooms: true,
  latitude: true,
  longitude: true,
  mainImageURL: true,
  propertyMedia: true,
  project: true,
  saleType: true,
  rentalPeriod: true,
  numOfCheques: true,
  availability: true,
  constructionStatus: true,
} as const;

export const listingCard = listingOutput.pick(CARD_FIELDS);

export type ListingCard = z.output<typeof listingCard>;
