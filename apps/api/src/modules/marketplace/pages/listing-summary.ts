import { phrase, type Message } from '@agent-panel/domain/core';
import { isPriceOnRequest, isRental } from '@agent-panel/domain/listings';
import type { Listing, ListingCard } from '@agent-panel/validation/listings';

type Summed = ListingCard & Partial<Pick<Listing, 'propertyCategory'>>;

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 0 });

function priceOf({ amount, availability, saleType, rentalPeriod, numOfCheques }: Summed): Message {
  if (availability === 'sold') return 'Sold';
  if (availability === 'rented') return 'Rented';
  if (isPriceOnRequest(amount)) return 'Price on request';
  const price = phrase('AED {{amount}}', { amount: figure(amount) });
  if (!isRental(saleType?.id)) return price;
  const rent = rentalPeriod
    ? phrase('{{price}} / {{period}}', { price, period: phrase(rentalPeriod) })
    : price;
  if (!numOfCheques) return rent;
  return numOfCheques === 1
    ? phrase('{{rent}}, 1 cheque', { rent })
    : phrase('{{rent}}, {{cheques}} cheques', { rent, cheques: numOfCheques });
}

function kindOf({ propertyCategory, saleType }: Summed): Message {
  const kind = phrase(propertyCategory?.name ?? 'Property');
  const offers = [
    phrase('{{kind}} for sale', { kind }),
    phrase('{{kind}} for rent', { kind }),
    phrase('{{kind}} for lease', { kind }),
  ];
  return offers[(saleType?.id ?? 0) - 1] ?? kind;
}

/** "AED 1,850,000", "Apartment for sale", "2 bed", "1,240 sqft" */
export function mainFacts(listing: Summed): Message[] {
  const { numOfBedrooms: beds, landArea } = listing;
  const facts = [
    priceOf(listing),
    kindOf(listing),
    beds !== null && (beds === 0 ? 'Studio' : phrase('{{beds}} bed', { beds })),
    landArea !== null && phrase('{{size}} sqft', { size: figure(landArea) }),
  ];
  return facts.filter((fact) => fact !== false);
}
