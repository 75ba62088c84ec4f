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

/** Gives what visitors get of a listing. The logo is part of each address, since browsers keep a picture for good. */
export async function watermarking(db: Db): Promise<(listing: Listing) => Listing> {
  const { hasWatermark, logoUrl } = await readBrand(db);
  if (!hasWatermark || !logoUrl) return (listing) => listing;
  const logo = hashOf(logoUrl);

  return (listing) => {
    const marked = (url: string): string => {
      const file = uploadNamedBy(url);
      return file ? `/api/public/properties/${listing.id}/photos/${hashOf(file)}-${logo}.jpg` : url;
    };
    return {
      ...listing,
      mainImageURL: listing.mainImageURL && marked(listing.mainImageURL),
      propertyMedia: listing.propertyMedia.map((item) =>
        item.type === 'image' ? { ...item, url: marked(item.url) } : item,
      ),
    };
  };
}
