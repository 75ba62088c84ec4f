import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { FileRefusal } from './faults';
import { IMPORT_LIMITS } from './import-limits';
import { tooManyColumns, tooManyRows } from './table';

const BUILT_IN_PERCENT_FORMATS = ['9', '10'];
const CELL_WITH_VALUE = /<c ([^<>]*[^<>/])>(?:<f[^<>]*(?:\/>|>[^<]*<\/f>))?<v>([^<]*)<\/v>/g;
const FILLED_CELL_ADDRESS = /<c (?:[^<>]* )?r="([A-Z]+)(\d+)"[^<>/]*>/g;
/** The reader pads every row of a sheet to the width of the widest. */
const MAX_PADDED_CELLS = IMPORT_LIMITS.rows * IMPORT_LIMITS.columns * 2;

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`(?:^| )${name}="([^"]*)"`).exec(tag)?.[1];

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

/** Some writers put a namespace prefix on every tag. */
const xmlOf = (content: Uint8Array = new Uint8Array()): string =>
  strFromU8(content).replace(/<(\/?)\w+:/g, '<$1');

/** The positions of the cell styles that show a number as a percentage. */
function percentStyles(styles: string): Set<number> {
  const custom = (styles.match(/<numFmt [^<>]*>/g) ?? [])
    .filter((tag) =>
      attribute(tag, 'formatCode')
        ?.replace(/&quot;.*?&quot;|\\./g, '')
        .includes('%'),
    )
    .map((tag) => attribute(tag, 'numFmtId'));
  const formats = new Set([...BUILT_IN_PERCENT_FORMATS, ...custom]);
  const cellStyles = styles.slice(styles.indexOf('<cellXfs')).match(/<xf\b[^<>]*>/g) ?? [];
  return new Set(
    cellStyles.flatMap((tag, index) =>
      formats.has(attribute(tag, 'numFmtId') ?? '0') ? index : [],
    ),
  );
}

function checkExtent(sheet: string): void {
  let [height, width] = [0, 0];
  for (const [, letters = '', row] of sheet.matchAll(FILLED_CELL_ADDRESS)) {
    width = Math.max(
      width,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    height = Math.max(height, Number(row));
  }
  for (const [, row] of sheet.matchAll(/<row (?:[^<>]* )?r="([^"]*)"/g)) {
    if (Number(row) > IMPORT_LIMITS.lines) throw tooManyRows();
  }
  if (width > IMPORT_LIMITS.columns) throw tooManyColumns();
  if (height > IMPORT_LIMITS.lines || height * width > MAX_PADDED_CELLS) throw tooManyRows();
}

function keepWhatIsShown(sheet: string, percents: Set<number>): string {
  return sheet.replace(CELL_WITH_VALUE, (cell, tag: string, value: string) => {
    const type = / t="(\w+)"/.exec(tag)?.[1] ?? 'n';
    const isPercent =
      type === 'n' && value !== '' && percents.has(Number(/ s="(\d+)"/.exec(tag)?.[1] ?? 0));
    if (type !== 'e' && !isPercent) return cell;
    const shown = isPercent ? `${Number((Number(value) * 100).toPrecision(15))}%` : value;
    return `<c r="${attribute(tag, 'r')}" t="str"><v>${shown}</v>`;
  });
}

/**
 * Holds a workbook to the limits, and turns into text the cells that read-excel-file would change
 * silently: it reads 6.4% as 0.064, and #DIV/0! as empty. The result is not compressed, so the
 * reader starts no threads of its own, which the page's Content Security Policy would refuse.
 */
export function prepareWorkbook(bytes: Uint8Array): ArrayBuffer {
  const files = unpack(bytes);
  const percents = percentStyles(xmlOf(files['xl/styles.xml']));
  for (const [name, content] of Object.entries(files)) {
    if (!/^xl\/worksheets\/[^/]+\.xml$/.test(name)) continue;
    const sheet = xmlOf(content);
    checkExtent(sheet);
    if (percents.size > 0 || sheet.includes(' t="e"'))
      files[name] = strToU8(keepWhatIsShown(sheet, percents));
  }
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}
