import {
  galleryLinks,
  galleryText,
  isVideoLink,
  writeCsv,
  type Mapping,
} from '@agent-panel/validation/import';
import { isVideo, type Photo, type PhotoSet } from './match-photos';

const COLUMNS = ['reference', 'mainImageURL', 'gallery', 'floorPlanImageURL', 'layoutImageURL'];

export const PHOTO_MAPPING: Mapping = Object.fromEntries(COLUMNS.map((name) => [name, name]));

function rowOf(
  { listing, photos }: PhotoSet,
  urls: Map<File, string>,
  isReplacing: boolean,
): string[] {
  const storedAs = (wanted: Photo['kind']): { url: string; file: File }[] =>
    photos.flatMap(({ file, kind }) => {
      const url = urls.get(file);
      return url && kind === wanted ? { url, file } : [];
    });
  const added = storedAs('media');
  const firstPicture = added.find(({ file }) => !isVideo(file))?.url;
  // Without a main image, a picture of the gallery is the cover.
  const hasCover = galleryLinks(listing.gallery).some((url) => !isVideoLink(url));
  const main = isReplacing
    ? (firstPicture ?? listing.mainImageURL)
    : (listing.mainImageURL ?? (hasCover ? null : firstPicture));
  // A plan alone replaces no photos.
  const kept = isReplacing && added.length > 0 ? [] : galleryLinks(listing.gallery);
  const fresh = added.map(({ url }) => url).filter((url) => url !== main && !kept.includes(url));
  return [
    listing.reference,
    main,
    galleryText([...kept, ...new Set(fresh)]),
    storedAs('floor-plan')[0]?.url ?? listing.floorPlanImageURL,
    storedAs('layout')[0]?.url ?? listing.layoutImageURL,
  ].map((cell) => cell ?? '');
}

/** Photos are attached by an import, which gives them its one transaction, its history and its undo. */
export function photoSheet(
  sets: PhotoSet[],
  urls: Map<File, string>,
  isReplacing: boolean,
): string {
  return writeCsv([COLUMNS, ...sets.map((set) => rowOf(set, urls, isReplacing))]);
}
