import { foldForSearch, uploadRule, type UploadKind } from '@agent-panel/domain/core';
import { isPdf, pictureFault } from '@agent-panel/picture-files';
import { galleryLinks, type OwnListing } from '@agent-panel/validation/import';
import { MAX_MEDIA_ITEMS } from '@agent-panel/validation/listings';

export interface Photo {
  file: File;
  kind: Extract<UploadKind, 'media' | 'floor-plan' | 'layout'>;
}

export interface PhotoSet {
  listing: OwnListing;
  /** In the order in which they will be shown. */
  photos: Photo[];
}

export interface LeftOut {
  file: File;
  reason: string;
}

const PLAN = /(?:^|[\s_-])(floor[\s_-]?plan|plan|layout)(?:[\s_-]?\d{1,2})?$/i;
/** A reference may itself end in -1042, so after a hyphen or a space only a short or padded number counts. */
const NUMBER = /(?:[\s.-]+(?:\d{1,2}|0\d{2,3})|\s?\(\d+\))$/;
/** Where a caption starts, as in "REF kitchen" and "REF-03 living room". */
const CAPTION = /[\s.-]+(?=(?:(?:\d{1,2}|0\d{2,3})[\s._-]+)?\p{L}{3})/gu;

const byNumber = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

export const pathOf = (file: File): string => file.webkitRelativePath || file.name;
const stemOf = (path: string): string => path.replace(/\.\w+$/, '');

/** What systems put in folders unasked. */
export const isSystemFile = (file: File): boolean =>
  /(^|\/)(\.|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i.test(pathOf(file));

/** The references that a file may be named for, likeliest first. */
export function referencesOf(file: File): string[] {
  const folders = pathOf(file).split('/').slice(0, -1).reverse();
  const stem = stemOf(file.name);
  const before = (separator: RegExp): string[] =>
    [...stem.matchAll(separator)].map(({ index }) => stem.slice(0, index)).reverse();
  const own = [stem, stem.replace(PLAN, ''), stem.replace(NUMBER, ''), ...before(/_/g)];
  // In A-7/2.jpg, 2 is a position, even if a listing has that reference.
  const names =
    /^\d{1,3}$/.test(stem) && folders.length > 0 ? [...folders, ...own] : [...own, ...folders];
  return [...new Set([...names, ...before(CAPTION)].map(foldForSearch))].filter(Boolean);
}

function kindOf(file: File, reference: string): Photo['kind'] {
  const stem = foldForSearch(stemOf(file.name));
  // A reference may itself end in "plan".
  const rest = PLAN.test(reference) ? stem.replace(reference, '') : stem;
  const word = PLAN.exec(rest)?.[1];
  if (word === 'layout') return 'layout';
  return word || isPdf(file) ? 'floor-plan' : 'media';
}

export const isVideo = (file: File): boolean => file.type.startsWith('video/');

function roomFault(
  { listing, photos }: PhotoSet,
  { kind }: Photo,
  isReplacing: boolean,
): string | null {
  const alike = photos.filter((photo) => photo.kind === kind);
  if (kind !== 'media')
    return alike.length > 0 ? 'A listing has one floor plan and one layout.' : null;
  const kept = isReplacing ? 0 : galleryLinks(listing.gallery).length;
  return kept + alike.length < MAX_MEDIA_ITEMS ? null : "This listing's gallery is full.";
}

/** Gives each file to the listing that it is named for, or says why not. */
export function matchPhotos(
  files: File[],
  listings: OwnListing[],
  isReplacing: boolean,
): { sets: PhotoSet[]; leftOut: LeftOut[] } {
  const byReference = new Map(
    listings.map((listing): [string, PhotoSet] => [
      foldForSearch(listing.reference ?? ''),
      { listing, photos: [] },
    ]),
  );
  const shared = new Set(
    listings
      .map((listing) => ({ listing, reference: foldForSearch(listing.reference ?? '') }))
      .filter(({ listing, reference }) => byReference.get(reference)?.listing !== listing)
      .map(({ reference }) => reference),
  );
  const leftOut: LeftOut[] = [];

  for (const file of files.toSorted((a, b) =>
    byNumber.compare(stemOf(pathOf(a)), stemOf(pathOf(b))),
  )) {
    const reference = referencesOf(file).find((name) => byReference.has(name)) ?? '';
    const set = byReference.get(reference);
    if (!set) {
      leftOut.push({ file, reason: 'None of your listings has this reference.' });
      continue;
    }
    if (shared.has(reference)) {
      leftOut.push({
        file,
        reason: "Several of the firm's listings have this reference. Give each its own.",
      });
      continue;
    }
    const photo = { file, kind: kindOf(file, reference) };
    const reason =
      pictureFault(file, photo.kind, uploadRule(photo.kind)) ?? roomFault(set, photo, isReplacing);
    if (reason) leftOut.push({ file, reason });
    else set.photos.push(photo);
  }
  return { sets: [...byReference.values()].filter(({ photos }) => photos.length > 0), leftOut };
}
