import { cellFor } from './cell-for';
import {
  BLANK_LISTING,
  isPrivate,
  PRIVATE_COLUMNS,
  STORED_COLUMNS,
  type ListingValues,
  type StoredColumn,
} from './columns';
import type { Mapping } from './import-schemas';
import { galleryLinks, galleryText } from './read-lists';

/** Where an imported listing came from. */
export interface Origin {
  importId: number;
  fileKey: string;
  row: number;
  fixedValues: Mapping;
  /** The fingerprint of the row as it was imported, and its number among equal rows. */
  key?: string | null;
}

/** What a file said of a listing, by column: each value or its digest. */
export type FileMarks = Partial<Record<StoredColumn, string>>;

/** One of the agent's listings, as a file is compared with it. */
export type OwnListing = Partial<ListingValues> & {
  id?: number;
  origin?: Origin;
  /** Of a colleague's listing with an edit waiting: the values that the firm's export has. */
  approved?: Partial<ListingValues>;
  /** A colleague's, which the firm cannot change. Only its reference is given. */
  isMembersOwn?: boolean;
  /** From the last feed, or sheet without references, that added or changed it. */
  lastImported?: FileMarks;
  /** The links whose pictures were copied to the site, each with its copy. */
  copies?: Record<string, string>;
};

export const PICTURE_COLUMNS = ['mainImageURL', 'floorPlanImageURL', 'layoutImageURL'] as const;

/** A link that was copied stands for its copy, or the same file would change every listing back. */
export function takeCopies(values: ListingValues, { copies }: OwnListing): void {
  if (!copies) return;
  const copyOf = (link: string): string => copies[link] ?? link;
  for (const name of PICTURE_COLUMNS) values[name] &&= copyOf(values[name]);
  values.gallery = galleryText([...new Set(galleryLinks(values.gallery).map(copyOf))]);
}

const AVAILABILITY_COLUMNS: StoredColumn[] = ['availability', 'isSold', 'isActive'];

/** A blank cell clears its field, except these, which a listing cannot be without or cannot leave, or a file only fills. */
export const KEPT_WHEN_BLANK: StoredColumn[] = [
  ...AVAILABILITY_COLUMNS,
  'reference',
  'projectIdOfThis',
  ...PRIVATE_COLUMNS,
];

/** As on a listing's card, a change of availability alone needs no new review. Nor do private details. */
export function needsReview(changed: StoredColumn[]): boolean {
  return changed.some((name) => !AVAILABILITY_COLUMNS.includes(name) && !isPrivate(name));
}

export function changedColumns(saved: ListingValues, values: ListingValues): StoredColumn[] {
  // The type's cell also names the category.
  return STORED_COLUMNS.filter(
    (name) =>
      (saved[name] !== values[name] || name === 'propertyTypeId') &&
      cellFor(saved, name) !== cellFor(values, name),
  );
}

const VALUE_NAMES = [...STORED_COLUMNS, 'propertyCategoryId'] as const;

export function valuesOf(listing: OwnListing): ListingValues {
  const values: Record<string, unknown> = { ...BLANK_LISTING };
  for (const name of VALUE_NAMES) values[name] = listing[name] ?? null;
  if (listing.hidesPrivate) values['hidesPrivate'] = true;
  return values as ListingValues;
}

/** Groups listings under each of their keys. */
export function indexBy(
  listings: OwnListing[],
  keysOf: (listing: OwnListing) => string[],
): Map<string, OwnListing[]> {
  const index = new Map<string, OwnListing[]>();
  for (const listing of listings) {
    for (const key of new Set(keysOf(listing))) {
      const group = index.get(key);
      if (group) group.push(listing);
      else index.set(key, [listing]);
    }
  }
  return index;
}
