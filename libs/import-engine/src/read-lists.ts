import { findReference, phrase, REFERENCE_LISTS, type Message } from '@agent-panel/domain/core';
import { CellFault, mediaUrl } from '@agent-panel/validation/core';
import { MAX_MEDIA_ITEMS } from '@agent-panel/validation/listings';
import { nameKey } from './cell-text';
import { OTHER_AMENITY_NAMES } from './other-names';

/** A comma or a space may be part of a link, so it divides only where another begins. */
const BETWEEN_LINKS = /[|\n]|[,;\s](?=https?:\/\/|\/api\/media\/)/i;
const link = mediaUrl('Gallery');

export const galleryText = (urls: string[]): string | null =>
  urls.map((url) => url.replaceAll('|', '%7C')).join(' | ') || null;

export const galleryLinks = (text: string | null | undefined): string[] => text?.split(' | ') ?? [];

export function readGallery(cell: string): { value: string | null; note?: Message } | CellFault {
  const urls = [
    ...new Set(cell.split(BETWEEN_LINKS).map((url) => url.trim().replace(/[,;]$/, ''))),
  ].filter(Boolean);
  const kept = urls.slice(0, MAX_MEDIA_ITEMS);
  const wrong = kept.find((url) => !link.safeParse(url).success);
  if (wrong)
    return new CellFault(
      phrase('"{{value}}" is not a link that starts with http:// or https://.', {
        value: wrong.slice(0, 40),
      }),
    );
  if (kept.length === urls.length) return { value: galleryText(kept) };
  return {
    value: galleryText(kept),
    note: phrase(
      'A gallery holds {{limit}} items, so the first {{limit}} of these {{all}} were kept.',
      {
        limit: MAX_MEDIA_ITEMS,
        all: urls.length,
      },
    ),
  };
}

export const MAIDS_ROOM_ID = 10;

const AMENITY_IDS = new Map(
  REFERENCE_LISTS.amenities.flatMap(({ id, name }) =>
    [name, ...(OTHER_AMENITY_NAMES[name]?.split(', ') ?? [])].map(
      (each) => [nameKey(each), id] as const,
    ),
  ),
);

const namesIn = (text: string): string[] =>
  text
    .split(/[,،;|\n]/)
    .map((name) => name.trim())
    .filter(nameKey);

export const amenityIdsOf = (text: string | null | undefined): number[] =>
  namesIn(text ?? '').flatMap((name) => AMENITY_IDS.get(nameKey(name)) ?? []);

export const amenitiesText = (ids: number[]): string | null =>
  [...new Set(ids)]
    .sort((a, b) => a - b)
    .flatMap((id) => findReference('amenities', id)?.name ?? [])
    .join(', ') || null;

/** Portals have many more than we do, so an unknown one is noted and is no fault. */
export function readAmenities(cell: string): { value: string | null; note?: Message } {
  const unknown = namesIn(cell).filter((name) => !AMENITY_IDS.has(nameKey(name)));
  const value = amenitiesText(amenityIdsOf(cell));
  if (unknown.length === 0) return { value };
  const names = unknown.join(', ').slice(0, 200);
  return {
    value,
    note: phrase("These are not in the site's list of amenities, and were left out: {{names}}.", {
      names,
    }),
  };
}
