import type { FileTypeResult } from 'file-type';
import sharp from 'sharp';
import { badField, HttpError } from '../../platform/http/http-error';
import type { Picture, Source } from './encode-picture';
import { encodePicture } from './encoder-process';
import { sizeFault, staysGif } from './picture-limits';

// The cache would keep each upload's file open.
sharp.cache(false);

function refuse(error: Error): never {
  if (error instanceof HttpError) throw error;
  throw badField(
    'file',
    error.message.startsWith('timeout')
      ? 'The image took too long to process. Scale it down, and try again.'
      : 'The image is damaged, and cannot be read.',
  );
}

/**
 * Reads the header alone, so a picture that cannot fit is refused without waiting for its turn.
 * Returns the type to store it as.
 */
export async function checkPicture(source: Source, found: FileTypeResult): Promise<FileTypeResult> {
  const header = await sharp(source, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(refuse);
  const fault = sizeFault(header);
  if (fault) throw badField('file', fault);
  return header.format === 'gif' && !staysGif(header) ? { mime: 'image/png', ext: 'png' } : found;
}

/** The copy to store of a checked picture, and its thumbnail. */
export function preparePicture(source: Source, type: string): Promise<Picture> {
  return encodePicture(source, type).catch(refuse);
}
