import { PHOTO_LONGEST_SIDE } from '@agent-panel/domain/core';
import sharp, { type Sharp } from 'sharp';

const THUMBNAIL_SIDE = 640;
const MAX_SECONDS = 60;
const MARK_OPACITY = 0.7;

// No picture is opened twice, so a cache would only hold memory and files.
sharp.cache(false);
// Each further thread would hold its own strips of the picture.
sharp.concurrency(1);

/** A picture's bytes, or the path of a file that holds them. */
export type Source = Buffer | string;

export interface Picture {
  full: Buffer;
  thumbnail: Buffer;
}

const within = (side: number, picture: Sharp): Sharp =>
  picture
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .timeout({ seconds: MAX_SECONDS });

const open = (source: Source, animated = false): Sharp =>
  within(PHOTO_LONGEST_SIDE, sharp(source, { animated, autoOrient: true, failOn: 'error' }));

const thumbnailOf = (picture: Sharp): Promise<Buffer> =>
  within(THUMBNAIL_SIDE, picture).webp({ quality: 65 }).toBuffer();

async function prepareStill(source: Source, type: string): Promise<Picture> {
  const { data, info } = await open(source).raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const decoded = (): Sharp => sharp(data, { raw: { width, height, channels } });
  const full =
    type === 'image/jpeg'
      ? decoded().flatten({ background: 'white' }).jpeg({ quality: 88 })
      : decoded().toFormat(type === 'image/png' ? 'png' : 'webp');
  return { full: await full.toBuffer(), thumbnail: await thumbnailOf(decoded()) };
}

async function prepareGif(source: Source): Promise<Picture> {
  return {
    full: await open(source, true).toBuffer(),
    thumbnail: await thumbnailOf(sharp(source)),
  };
}

/** The logo takes a sixth of the shorter side, in the bottom right corner, and lets the photo show through. */
async function prepareMarked(source: Source, logo: Buffer): Promise<Picture> {
  const { data, info } = await open(source)
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const side = Math.floor(Math.min(width, height) / 6);
  const margin = Math.floor(side / 5);
  const mark = async (): Promise<Buffer> =>
    sharp(
      await sharp(logo)
        .resize(side * 2, side, { fit: 'inside' })
        .ensureAlpha()
        .png()
        .toBuffer(),
    )
      .linear([1, 1, 1, MARK_OPACITY], [0, 0, 0, 0])
      .extend({ right: margin, bottom: margin, background: 'transparent' })
      .toBuffer();
  const full = await sharp(data, { raw: { width, height, channels } })
    .composite(side > 0 ? [{ input: await mark(), gravity: 'southeast' }] : [])
    .jpeg({ quality: 88 })
    .toBuffer();
  return { full, thumbnail: await thumbnailOf(sharp(full)) };
}

/** Turns a picture upright and encodes it afresh, which drops its metadata, GPS position included. */
export function encodePicture(source: Source, type: string, logo?: Buffer): Promise<Picture> {
  if (logo) return prepareMarked(source, logo);
  return type === 'image/gif' ? prepareGif(source) : prepareStill(source, type);
}
