import { phrase, type Message } from '@agent-panel/domain/core';
import type { Metadata } from 'sharp';

const MAX_MEGAPIXELS = 120;
/** Scaling holds up to two thousand whole rows. With 16 bits to a colour, half of this. */
const MAX_SIDE = 16_384;
/** What the decoder of a still picture may hold, in millions of bytes. */
const STILL_BUDGET = 150;
/** Choosing a GIF's colours takes some sixty bytes for each pixel of a frame. */
const MAX_GIF_FRAME_MEGAPIXELS = 2.1;
/** All frames together. The result is built in memory, at up to a byte for each. */
const MAX_GIF_MEGAPIXELS = 70;

/** Rounded up, so that a picture just over a limit is not said to be at it. */
const megapixels = (pixels: number): number => Math.ceil(pixels / 1e5) / 10;

/** For each pixel, where a picture can only be decoded whole. Any other is read a strip at a time. */
function bytesHeld({ format, isProgressive, channels, depth }: Metadata): number {
  if (format === 'webp') return 4;
  if (format === 'gif') return 8;
  if (!isProgressive) return 0;
  return channels * (format === 'jpeg' || depth === 'ushort' ? 2 : 1);
}

/** A still GIF with too many pixels to choose colours for, such as a floor plan, is stored as a PNG. */
export const staysGif = ({ format, width, height, pages = 1 }: Metadata): boolean =>
  format === 'gif' && (pages > 1 || width * height <= MAX_GIF_FRAME_MEGAPIXELS * 1e6);

function gifFault({ width, height, pages = 1 }: Metadata): Message | null {
  if (width * height > MAX_GIF_FRAME_MEGAPIXELS * 1e6)
    return phrase(
      'A frame of the GIF has {{size}} megapixels, and the limit is {{limit}}. Scale it down, or upload it as a video.',
      { size: megapixels(width * height), limit: MAX_GIF_FRAME_MEGAPIXELS },
    );
  if (width * height * pages > MAX_GIF_MEGAPIXELS * 1e6)
    return phrase(
      'The frames of the GIF add up to {{size}} megapixels, and the limit is {{limit}}. Shorten it, or upload it as a video.',
      { size: megapixels(width * height * pages), limit: MAX_GIF_MEGAPIXELS },
    );
  return null;
}

/** Why a picture with this header cannot be worked on within the server's memory, or null if it can. */
export function sizeFault(header: Metadata): Message | null {
  const { width, height, format, depth } = header;
  const maxSide = depth === 'ushort' ? MAX_SIDE / 2 : MAX_SIDE;
  const size = megapixels(width * height);
  if (size > MAX_MEGAPIXELS)
    return phrase('The image has {{size}} megapixels, and the limit is {{limit}}.', {
      size,
      limit: MAX_MEGAPIXELS,
    });
  if (Math.max(width, height) > maxSide)
    return phrase('One side of the image has {{size}} pixels, and the limit is {{limit}}.', {
      size: Math.max(width, height),
      limit: maxSide,
    });
  if (staysGif(header)) return gifFault(header);

  const limit = Math.floor(STILL_BUDGET / bytesHeld(header));
  if (size <= limit) return null;
  return format === 'webp' || format === 'gif'
    ? phrase(
        'The image has {{size}} megapixels, and the limit for its format is {{limit}}. Scale it down, or save it as a JPG.',
        { size, limit },
      )
    : phrase(
        'The image has {{size}} megapixels, and the limit for a progressive or interlaced one is {{limit}}. Scale it down, or save it without that option.',
        { size, limit },
      );
}
