import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Settings } from '../settings';

export const mediaFolder = (settings: Settings): string => path.join(settings.DATA_DIR, 'media');

export const thumbnailName = (fileName: string): string =>
  `${path.parse(fileName).name}.thumbnail.webp`;

export async function writeMediaFile(
  settings: Settings,
  fileName: string,
  bytes: Buffer,
): Promise<void> {
  await mkdir(mediaFolder(settings), { recursive: true });
  await writeFile(path.join(mediaFolder(settings), fileName), bytes, { flush: true });
}
