import path from 'node:path';
import type { FileStore } from '../../platform/storage/file-store';

export const MEDIA_FOLDER = 'media';

export const mediaKey = (fileName: string): string => `${MEDIA_FOLDER}/${fileName}`;

export const thumbnailKey = (fileName: string): string =>
  mediaKey(`${path.parse(fileName).name}.thumbnail.webp`);

/** They can be made again, so no backup holds them. */
export const markedFolder = (fileName: string): string => `marked/${path.parse(fileName).name}`;

export async function removeMedia(files: FileStore, fileName: string): Promise<void> {
  for (const key of await files.list(markedFolder(fileName))) await files.remove(key);
  await files.remove(mediaKey(fileName));
  await files.remove(thumbnailKey(fileName));
}
