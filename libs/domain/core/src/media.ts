const MEGABYTE = 1024 * 1024;

export const MEDIA_PATH = '/api/media/';

export const MEDIA_TYPE = { image: 1, video: 2 } as const;

export const UPLOAD_KINDS = ['main', 'floor-plan', 'layout', 'media', 'profile', 'cover'] as const;

export type UploadKind = (typeof UPLOAD_KINDS)[number];

export const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp'];

/** Browsers and byte sniffers name AVI, WMV and MKV in more than one way. */
export const VIDEO_TYPES = [
  'video/mp4',
  'video/quicktime',
  'video/webm',
  'video/avi',
  'video/vnd.avi',
  'video/x-msvideo',
  'video/x-ms-wmv',
  'video/x-ms-asf',
  'video/matroska',
  'video/x-matroska',
];

export interface UploadRule {
  types: string[];
  maxBytes: number;
  wrongType: string;
  tooLarge: string;
}

const IMAGE_RULE: UploadRule = {
  types: IMAGE_TYPES,
  maxBytes: 5 * MEGABYTE,
  wrongType: 'Please upload only JPG, PNG, GIF, or WebP files',
  tooLarge: 'File size should not exceed 5MB',
};

const MEDIA_RULE: UploadRule = {
  types: [...IMAGE_TYPES, ...VIDEO_TYPES],
  maxBytes: 10 * MEGABYTE,
  wrongType:
    'Please upload an image (JPG, PNG, GIF, WebP) or a video (MP4, AVI, MOV, WMV, WebM, MKV)',
  tooLarge: 'File size should not exceed 10MB',
};

export function uploadRule(kind: UploadKind): UploadRule {
  return kind === 'media' ? MEDIA_RULE : IMAGE_RULE;
}

/** Why a file cannot be uploaded, or null if it can. */
export function fileFault(file: { type: string; size: number }, rule: UploadRule): string | null {
  if (file.size === 0) return 'File cannot be empty';
  if (!rule.types.includes(file.type)) return rule.wrongType;
  return file.size > rule.maxBytes ? rule.tooLarge : null;
}

/** No stored picture is larger, so the browser need not send a larger one. */
export const PHOTO_LONGEST_SIDE = 2560;

const MAX_PHOTO_BYTES = 50 * MEGABYTE;
const HEAVY_PHOTO_BYTES = 2 * MEGABYTE;

/**
 * Whether the browser scales a picture down before it uploads it. A JPEG within the limit is scaled
 * too if it is heavy, to spare mobile data. A GIF never is: it would lose its frames.
 */
export function needsScaling(file: { type: string; size: number }, rule: UploadRule): boolean {
  const isStill = IMAGE_TYPES.includes(file.type) && file.type !== 'image/gif';
  const from = file.type === 'image/jpeg' ? HEAVY_PHOTO_BYTES : rule.maxBytes;
  return isStill && file.size > from && file.size <= MAX_PHOTO_BYTES;
}

/** As `fileFault`, for a file that may yet be scaled down to fit. */
export function pickedFileFault(
  file: { type: string; size: number },
  rule: UploadRule,
): string | null {
  return fileFault(file, needsScaling(file, rule) ? { ...rule, maxBytes: MAX_PHOTO_BYTES } : rule);
}

/** The small copy of one of our own pictures. A picture on another site has none. */
export function thumbnailUrl(url: string): string {
  const isOurs =
    /^(https?:\/\/[^/]+)?\/api\/(media|public\/properties\/\d+\/photos)\/[\w.-]+$/.test(url);
  return isOurs ? `${url}?size=thumbnail` : url;
}

/** The picture that stands for a listing: its main one, or else its featured one. */
export function coverOf(listing: {
  mainImageURL: string | null;
  propertyMedia: { url: string; type: string; isFeatured: boolean }[];
}): string | undefined {
  return (
    listing.mainImageURL ??
    listing.propertyMedia.find(({ isFeatured, type }) => isFeatured && type === 'image')?.url
  );
}
