import { pickedFileFault, type UploadKind, type UploadRule } from '@agent-panel/domain/core';

type Picked = Pick<File, 'name' | 'type' | 'size'>;

const MAX_CONVERTED_BYTES = 50 * 1024 * 1024;

/** By its name too: most browsers give a HEIC file no type. */
export const isHeic = ({ name, type }: Picked): boolean =>
  /^image\/hei[cf]/.test(type) || /\.hei[cf]$/i.test(name);

export const isPdf = ({ type }: Picked): boolean => type === 'application/pdf';

const takesPdf = (kind: UploadKind): boolean => kind === 'floor-plan' || kind === 'layout';

/** The server takes neither, so the browser makes a JPEG of it. */
export const needsConverting = (file: Picked, kind: UploadKind): boolean =>
  isHeic(file) || (isPdf(file) && takesPdf(kind));

/** For a file chooser. */
export const acceptedTypes = (kind: UploadKind, rule: UploadRule): string[] => [
  ...rule.types,
  '.heic',
  '.heif',
  ...(takesPdf(kind) ? ['application/pdf'] : []),
];

/** Why a file cannot be uploaded even once it is converted and scaled, or null if it can. */
export function pictureFault(file: Picked, kind: UploadKind, rule: UploadRule): string | null {
  if (!needsConverting(file, kind) || file.size === 0) return pickedFileFault(file, rule);
  return file.size > MAX_CONVERTED_BYTES ? 'A HEIC or PDF file can have at most 50MB.' : null;
}
