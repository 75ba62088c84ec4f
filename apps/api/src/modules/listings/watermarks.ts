import { createHash } from 'node:crypto';
import type { Listing } from '@agent-panel/validation/listings';
import type { Db } from '../../platform/database/tables';
import { readBrand } from '../brand';

const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

/** The file's name, if the address is that of one of our own uploads. */
export const uploadNamedBy = (url: string | null): string | undefined =>
  /^(?:https?:\/\/[^/]+)?\/api\/media\/([\da-f-]{36}\.\w{1,8})$/.exec(url ?? '')?.[1];

/** The uploaded photo of the listing that the name of a marked copy stands for. */
export function photoNamed(
  { mainImageURL, propertyMedia }: Listing,
  name: string,
): string | undefined {
  const photos = propertyMedia.filter(({ type }) => type === 'image').map(({ url }) => url);
  return [mainImageURL, ...photos]
    .map(uploadNamedBy)
    .find((file) => file && name.startsWith(hashOf(file)));
}

type Marking = (listingId: number, url: string) => string;

/** Gives a photo's marked address, or is null with the watermark off. The logo is part of each, since browsers keep a picture for good. */
export async function photoMarking(db: Db): Promise<Marking | null> {
  const { hasWatermark, logoUrl } = await readBrand(db);
  if (!hasWatermark || !logoUrl) return null;
  const logo = hashOf(logoUrl);
  return (listingId, url) => {
    const file = uploadNamedBy(url);
    return file ? `/api/public/properties/${listingId}/photos/${hashOf(file)}-${logo}.jpg` : url;
  };
}

/** Gives what visitors get of a listing. */
export async function watermarking(db: Db): Promise<(listing: Listing) => Listing> {
  const mark = await photoMarking(db);
  if (!mark) return (listing) => listing;

  return (listing) => {
    const marked = (url: string): string => mark(listing.id, url);
    return {
      ...listing,
      mainImageURL: listing.mainImageURL && marked(listing.mainImageURL),
      propertyMedia: listing.propertyMedia.map((item) =>
        item.type === 'image' ? { ...item, url: marked(item.url) } : item,
      ),
    };
  };
}
