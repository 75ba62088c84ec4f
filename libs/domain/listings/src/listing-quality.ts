import { permitProblem, type Permit } from './permits';

/** The two lengths are Property Finder's guidance to agents. */
export const QUALITY = {
  title: { min: 30, max: 50 },
  description: { min: 750, max: 2000 },
  photos: 5,
} as const;

export interface QualitySubject extends Permit {
  name?: string | null;
  /** HTML. */
  description?: string | null;
  mainImageURL?: string | null;
  floorPlanImageURL?: string | null;
  propertyMedia?: { type: string }[];
  latitude?: number | null;
}

export interface ListingQuality {
  titleLength: number;
  descriptionLength: number;
  photoCount: number;
  met: Record<'title' | 'description' | 'photos' | 'pin' | 'permit' | 'floorPlan', boolean>;
}

const lengthOf = (text: string): number => [...text.replace(/\s+/g, ' ').trim()].length;

/** As a reader counts: markup is nothing, and an entity or a break between lines is one character. */
const lengthOfHtml = (html: string): number =>
  lengthOf(
    html
      .replace(/<\/(p|li|h\d|blockquote)>|<br\s*\/?>|&nbsp;/g, ' ')
      .replace(/<[^<>]*>/g, '')
      .replace(/&#?\w+;/g, '&'),
  );

const isWithin = (length: number, { min, max }: { min: number; max: number }): boolean =>
  length >= min && length <= max;

export function listingQuality(listing: QualitySubject, now: Date): ListingQuality {
  const titleLength = lengthOf(listing.name ?? '');
  const descriptionLength = lengthOfHtml(listing.description ?? '');
  const gallery = listing.propertyMedia?.filter(({ type }) => type === 'image') ?? [];
  const photoCount = gallery.length + (listing.mainImageURL ? 1 : 0);
  return {
    titleLength,
    descriptionLength,
    photoCount,
    met: {
      title: isWithin(titleLength, QUALITY.title),
      description: isWithin(descriptionLength, QUALITY.description),
      photos: photoCount >= QUALITY.photos,
      pin: listing.latitude != null,
      permit: permitProblem(listing, now) === null,
      floorPlan: Boolean(listing.floorPlanImageURL),
    },
  };
}
