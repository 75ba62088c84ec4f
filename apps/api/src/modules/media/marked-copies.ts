import path from 'node:path';
import { notFound } from '../../platform/http/http-error';
import type { FileStore } from '../../platform/storage/file-store';
import { encodePicture } from './encoder-process';
import { markedFolder, mediaKey, thumbnailKey } from './media-files';
import { queueFor } from './upload-store';

/** All visitors hold one place in the line, so they cannot keep an agent's upload waiting. */
const VISITORS = 0;

/** Makes the JPEG copy of an upload, with this logo on it or with none, unless it is there. Returns its key. */
export async function markedCopy(
  files: FileStore,
  fileName: string,
  logoName: string | null,
  isThumbnail: boolean,
): Promise<string> {
  const stem = `${markedFolder(fileName)}/${logoName ? path.parse(logoName).name : 'plain'}`;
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
