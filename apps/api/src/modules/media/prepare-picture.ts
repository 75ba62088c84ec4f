import { PHOTO_LONGEST_SIDE, phrase } from '@agent-panel/domain/core';
import sharp from 'sharp';
import { badField } from '../../platform/http/http-error';

const MAX_MEGAPIXELS = 120;
const THUMBNAIL = { width: 640, height: 640 };

export interface Picture {
  full: Buffer;
  thumbnail: Buffer;
}

/** Turns a picture upright and encodes it afresh, which drops its metadata, GPS position included. */
export async function preparePicture(bytes: Buffer, type: string): Promise<Picture> {
  const open = (animated: boolean) =>
    sharp(bytes, {
      animated,
      autoOrient: true,
      limitInputPixels: MAX_MEGAPIXELS * 1e6,
      failOn: 'error',
    });
  const fit = { fit: 'inside', withoutEnlargement: true } as const;
  try {
    const [full, thumbnail] = await Promise.all([
      open(type === 'image/gif')
        .resize(PHOTO_LONGEST_SIDE, PHOTO_LONGEST_SIDE, fit)
        .jpeg({ quality: 88, force: false })
        .toBuffer(),
      open(false)
        .resize({ ...THUMBNAIL, ...fit })
        .webp({ quality: 65 })
        .toBuffer(),
    ]);
    return { full, thumbnail };
  } catch {
    throw badField(
      'file',
      phrase('The image is damaged, or has more than {{limit}} megapixels.', {
        limit: MAX_MEGAPIXELS,
      }),
    );
  }
}
