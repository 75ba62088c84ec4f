import { foldForSearch } from '@agent-panel/domain/core';
import type { ListingValues } from './columns';
import { indexBy, type OwnListing } from './own-listings';

/** Two listings that agree in all the fields of one of these are probably one property. */
const LIKENESSES = [
  ['name', 'address', 'landArea'],
  ['name', 'address', 'amount'],
  ['name', 'landArea', 'amount'],
  ['address', 'landArea', 'amount'],
  ['permitNumber', 'landArea'],
] as const;

function likenessesOf(listing: OwnListing): string[] {
  const { name, address, permitNumber, landArea, amount } = listing;
  const fields = {
    name: name && foldForSearch(name),
    address: address && foldForSearch(address),
    permitNumber: permitNumber?.replace(/^0+/, ''),
    landArea,
    amount,
  };
  return LIKENESSES.flatMap((names, index) => {
    const values = names.map((field) => fields[field]);
    return values.every(Boolean) ? `${index}\n${values.join('\n')}` : [];
  });
}

export function createSimilarFinder(
  own: OwnListing[],
): (values: ListingValues) => OwnListing | undefined {
  let index: Map<string, OwnListing[]> | undefined;
  return (values) => {
    if (own.length === 0) return undefined;
    const groups = (index ??= indexBy(own, likenessesOf));
    return likenessesOf(values)
      .map((likeness) => groups.get(likeness)?.[0])
      .find(Boolean);
  };
}

/** Two listings that are equal or similar share one of these, so a portfolio can be sifted by them. */
export function roughLikenesses(
  listing: Pick<OwnListing, 'name' | 'address' | 'landArea' | 'amount' | 'permitNumber'>,
): string[] {
  const { name, address, landArea, amount, permitNumber } = listing;
  return [
    foldForSearch(`${name} | ${address}`),
    `${landArea} ${amount}`,
    ...(permitNumber ? [`${permitNumber.replace(/^0+/, '')} | ${landArea}`] : []),
  ];
}
