import path from 'node:path';

export const MEDIA_FOLDER = 'media';

export const mediaKey = (fileName: string): string => `${MEDIA_FOLDER}/${fileName}`;

export const thumbnailKey = (fileName: string): string =>
  mediaKey(`${path.parse(fileName).name}.thumbnail.webp`);
