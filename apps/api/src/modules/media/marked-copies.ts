import path from 'node:path';
import { notFound } from '../../platform/http/http-error';
import type { FileStore } from '../../platform/storage/file-store';
import { encodePicture } from './encoder-process';
import { markedFolder, mediaKey, thumbnailKey } from './media-files';
import { queueFor } from './upload-store';

/** All visitors hold one place in the line, so they cannot keep an agent's upload waiting. */
const VISITORS = 0;

const stemOf = (fileName: string, logoName: string | null): string =>
  `${markedFolder(fileName)}/${logoName ? path.parse(logoName).name : 'plain'}`;

/** Makes the JPEG copy of an upload, with this logo on it or with none, unless it is there. Returns its key. */
export async function markedCopy(
  files: FileStore,
  fileName: string,
  logoName: string | null,
  isThumbnail: boolean,
): Promise<string> {
  const stem = stemOf(fileName, logoName);
  const keys = { full: `${stem}.jpg`, thumbnail: `${stem}.webp` };
  const key = isThumbnail ? keys.thumbnail : keys.full;
  const isMade = async (): Promise<boolean> => (await files.sizeOf(key)) !== null;
  if (await isMade()) return key;

  await queueFor('image/jpeg')(VISITORS, async () => {
    if (await isMade()) return;
    const [photo, logo] = [
      await files.read(mediaKey(fileName)),
      logoName ? await files.read(thumbnailKey(logoName)) : undefined,
    ];
    if (!photo || logo === null) throw notFound('File');
    const { full, thumbnail } = await encodePicture(photo, 'image/jpeg', logo);
    await files.write(keys.full, full);
    await files.write(keys.thumbnail, thumbnail);
  });
  return key;
}

/** The same for a small JPEG, which a link's preview shows. */
export async function previewCopy(
  files: FileStore,
  fileName: string,
  logoName: string | null,
): Promise<string> {
  const key = `${stemOf(fileName, logoName)}.preview.jpg`;
  const isMade = async (): Promise<boolean> => (await files.sizeOf(key)) !== null;
  if (await isMade()) return key;

  const source = logoName
    ? await markedCopy(files, fileName, logoName, true)
    : thumbnailKey(fileName);
  const thumbnail = await files.read(source);
  if (!thumbnail) throw notFound('File');
  await queueFor('image/jpeg')(VISITORS, async () => {
    if (!(await isMade()))
      await files.write(key, (await encodePicture(thumbnail, 'image/jpeg')).full);
  });
  return key;
}
