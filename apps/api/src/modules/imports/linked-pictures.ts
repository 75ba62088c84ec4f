import { PICTURE_COLUMNS } from '@agent-panel/validation/import';
import type { MediaItem } from '@agent-panel/validation/listings';

type Pictures = Partial<Record<(typeof PICTURE_COLUMNS)[number], string | null>> & {
  media?: string;
};

/** A listing's pictures, and those of the edit that waits beside it. */
export type Pictured = Pictures & { revision: string | null };

const galleryOf = ({ media = '[]' }: Pictures): MediaItem[] => JSON.parse(media) as MediaItem[];
const editOf = ({ revision }: Pictured): Pictures => JSON.parse(revision ?? '{}') as Pictures;

/** Those that are whole addresses. An upload of ours is a path. */
export function linksOf(listing: Pictured): string[] {
  const urls = [listing, editOf(listing)].flatMap((pictures) => [
    ...PICTURE_COLUMNS.flatMap((name) => pictures[name] ?? []),
    ...galleryOf(pictures).flatMap(({ type, url }) => (type === 'image' ? url : [])),
  ]);
  return [...new Set(urls)].filter((url) => !url.startsWith('/'));
}

function swapped(pictures: Pictures, copies: Map<string, string>): Pictures {
  const columns: Pictures = {};
  for (const name of PICTURE_COLUMNS) {
    const copy = copies.get(pictures[name] ?? '');
    if (copy) columns[name] = copy;
  }
  const gallery = galleryOf(pictures);
  if (!gallery.some(({ url }) => copies.has(url))) return columns;
  // Two links to the same bytes have one copy, which a gallery shows once.
  const items = gallery
    .map((item) => ({ ...item, url: copies.get(item.url) ?? item.url }))
    .filter((item, index, all) => all.findIndex(({ url }) => url === item.url) === index);
  return { ...columns, media: JSON.stringify(items) };
}

/** The columns that change when each link gives way to its copy. */
export function withCopies(listing: Pictured, copies: Map<string, string>): Pictured {
  const edit = editOf(listing);
  return {
    ...swapped(listing, copies),
    revision: listing.revision && JSON.stringify({ ...edit, ...swapped(edit, copies) }),
  };
}
