import { coverOf, thumbnailUrl } from '@agent-panel/domain/core';
import { isPriceOnRequest, isRental } from '@agent-panel/domain/listings';
import { idParams } from '@agent-panel/validation/core';
import type { Listing } from '@agent-panel/validation/listings';
import type { FastifyRequest } from 'fastify';
import { presentListing, watermarking, findShownListing } from '../listings';

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 0 });

function priceOf({ amount, availability, saleType, rentalPeriod, numOfCheques }: Listing): string {
  if (availability === 'sold') return 'Sold';
  if (availability === 'rented') return 'Rented';
  if (isPriceOnRequest(amount)) return 'Price on request';
  const price = `AED ${figure(amount)}`;
  if (!isRental(saleType?.id)) return price;
  const rent = rentalPeriod ? `${price} / ${rentalPeriod}` : price;
  if (!numOfCheques) return rent;
  return `${rent}, ${numOfCheques} ${numOfCheques === 1 ? 'cheque' : 'cheques'}`;
}

/** "AED 1,850,000 · Apartment for sale · 2 bed · 1,240 sqft · Tower 2, Dubai Marina" */
function summaryOf(listing: Listing): string {
  const { propertyCategory, saleType, numOfBedrooms, landArea } = listing;
  const kind = propertyCategory?.name ?? 'Property';
  return [
    priceOf(listing),
    saleType ? `${kind} for ${saleType.name.toLowerCase()}` : kind,
    numOfBedrooms === 0 ? 'Studio' : numOfBedrooms && `${numOfBedrooms} bed`,
    landArea && `${figure(landArea)} sqft`,
    listing.address,
  ]
    .filter(Boolean)
    .join(' · ');
}

function headTags(listing: Listing, origin: string): string {
  const summary = summaryOf(listing);
  const cover = coverOf(listing);
  const openGraph = {
    type: 'website',
    title: listing.name,
    description: summary,
    url: `${origin}/property/${listing.id}`,
    // Chat apps drop a large picture from a preview.
    ...(cover && { image: thumbnailUrl(cover.startsWith('/') ? origin + cover : cover) }),
  };
  return [
    `<title>${escaped(listing.name)}</title>`,
    `<meta name="description" content="${escaped(summary)}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...Object.entries(openGraph).map(
      ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}">`,
    ),
  ].join('');
}

/** Chat apps run no script, so a public listing's page carries its title, summary and picture in the head. */
export async function withLinkPreview(html: string, request: FastifyRequest): Promise<string> {
  const { db, settings } = request.server;
  const address = idParams.safeParse(/^\/property\/(?<id>\d+)\/?(\?|$)/.exec(request.url)?.groups);
  const listing = address.success && (await findShownListing(db, address.data.id));
  if (!listing) return html;

  const origin = settings.PUBLIC_URL?.replace(/\/$/, '') ?? `${request.protocol}://${request.host}`;
  const shown = (await watermarking(db))(presentListing(listing, null));
  // A function, because `$&` in a replacement string would be expanded.
  return html.replace(/<title>.*?<\/title>/, () => headTags(shown, origin));
}
