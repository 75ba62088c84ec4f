import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { FileRefusal } from './faults';
import { IMPORT_LIMITS } from './import-limits';
import { tooManyRows } from './table';

const CELL_ADDRESS = /<(?:\w+:)?c (?:[^<>]*? )??r=["']([A-Z]+)(\d+)/g;
const EMPTY_CELL = /<c r="\w+"(?: [st]="\w+")*\/>/g;
/** The reader pads every row of a sheet to the width of the widest. */
const MAX_PADDED_CELLS = IMPORT_LIMITS.rows * IMPORT_LIMITS.columns * 2;
const PIECE_BYTES = 64 * 1024;
const TAG_START = '<'.charCodeAt(0);

/** Nothing is unpacked past the size that its entry declares. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total <= IMPORT_LIMITS.unpackedBytes) return true;
      throw new FileRefusal(
        'This workbook unpacks to more than 64MB. Save the sheet as "CSV UTF-8", or split it.',
      );
    },
  });
}

/** Matches a cell's style where that is only a look, with no number format. */
function mereLooks(styles: Uint8Array = new Uint8Array()): RegExp {
  const xml = strFromU8(styles);
  const general = /<numFmt numFmtId="(\d+)" formatCode="General"/i.exec(xml)?.[1];
  const cellStyles = /<cellXfs.*<\/cellXfs>/s.exec(xml)?.[0].match(/<xf\b[^<>]*>/g) ?? [];
  const plain = cellStyles.flatMap((tag, index) =>
    ['0', general].includes(/numFmtId="(\d+)"/.exec(tag)?.[1] ?? '') ? index : [],
  );
  return new RegExp(`(<c r="\\w+"(?: t="\\w+")?) s="(?:${plain.join('|')})"(?: t="n")?`, 'g');
}

/**
 * Drops empty cells and mere looks, for each of which the reader would keep an object. It works in
 * place and in pieces, as a sheet's text can take 128 MB.
 */
function slim(xml: Uint8Array, looks: RegExp): { length: number; paddedCells: number } {
  const [decoder, encoder] = [new TextDecoder('utf-8', { fatal: true }), new TextEncoder()];
  let [start, length, height, last] = [0, 0, 0, ''];
  while (start < xml.length) {
    const nextTag = xml.indexOf(TAG_START, start + PIECE_BYTES);
    const end = nextTag < 0 ? xml.length : nextTag;
    const piece = decoder.decode(xml.subarray(start, end));
    const kept = piece.replace(EMPTY_CELL, '').replace(looks, '$1');
    for (const [, letters = '', row] of kept.matchAll(CELL_ADDRESS)) {
      if (letters.length > last.length || (letters.length === last.length && letters > last))
        last = letters;
      height = Math.max(height, Number(row));
    }
    length += encoder.encodeInto(kept, xml.subarray(length, end)).written;
    start = end;
  }
  const width = [...last].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  const paddedCells = height * Math.min(width, IMPORT_LIMITS.columns + 1);
  return { length, paddedCells };
}

/** Holds a workbook to our limits, which are far below the reader's own, and drops its pictures. */
export function prepareWorkbook(bytes: Uint8Array): Uint8Array {
  const files = unpack(bytes);
  const looks = mereLooks(files['xl/styles.xml']);
  let cells = 0;
  for (const [name, content] of Object.entries(files)) {
    // What other programs keep here may be in UTF-16, and is never read.
    if (name.startsWith('customXml/')) continue;
    const { length, paddedCells } = slim(content, looks);
    files[name] = content.subarray(0, length);
    cells += paddedCells;
  }
  if (cells > MAX_PADDED_CELLS) throw tooManyRows();
  return zipSync(files, { level: 0 });
}
