const BOXED_TYPES = ['video/mp4', 'video/quicktime'];

/** Phones write the place, the time and the device into these. A player needs none of them. */
const NOTES = ['udta', 'meta', 'XMP_'];
const XMP_UUID = 'be7acfcb97a942e89c71999491e3afac';

/** The box to look into at each depth: the film, and then its tracks. */
const PARENTS = ['moov', 'trak'];

/** A film of the largest size has some thousands. */
const MAX_BOXES = 20_000;

function* boxesIn(bytes: Buffer): Generator<{ box: Buffer; content: Buffer }> {
  for (let at = 0; at + 16 <= bytes.length;) {
    const stated = bytes.readUInt32BE(at);
    // 1 says that a longer size follows the type, and 0 that the box runs to the end.
    const header = stated === 1 ? 16 : 8;
    const size = stated === 1 ? Number(bytes.readBigUInt64BE(at + 8)) : stated || bytes.length - at;
    if (size < header) return;
    const box = bytes.subarray(at, at + size);
    yield { box, content: box.subarray(header) };
    at += size;
  }
}

/**
 * Blanks the notes of an MP4 or QuickTime film, and with them where it was taken. Nothing moves,
 * since a film finds its frames by their offsets.
 */
export function blankVideoMetadata(film: Buffer, type: string): void {
  if (!BOXED_TYPES.includes(type)) return;
  let boxes = 0;

  function blank(bytes: Buffer, depth: number): void {
    for (const { box, content } of boxesIn(bytes)) {
      if ((boxes += 1) > MAX_BOXES) return;
      const name = box.toString('latin1', 4, 8);
      const isXmp = name === 'uuid' && content.toString('hex', 0, 16) === XMP_UUID;
      if (name === PARENTS[depth]) blank(content, depth + 1);
      else if (isXmp || NOTES.includes(name)) {
        box.write('free', 4, 'latin1');
        content.fill(0);
      }
    }
  }
  blank(film, 0);
}
