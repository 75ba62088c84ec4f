import path from 'node:path';
import type { FileStore } from '../../platform/storage/file-store';

export const MEDIA_FOLDER = 'media';

export const mediaKey = (fileName: string): string => `${MEDIA_FOLDER}/${fileName}`;

export const thumbnailKey = (fileName: string): string =>
  mediaKey(`${path.parse(fileName).name}.thumbnail.webp`);

export async function removeMedia(files: FileStore, fileName: string): Promise<void> {
  await files.remove(mediaKey(fileName));
  await files.remove(thumbnailKey(fileName));
}
