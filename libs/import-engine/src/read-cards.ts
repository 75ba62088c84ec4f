import { FileRefusal } from './faults';
import { decode } from './read-csv';
import { addRow, toTable, type Grid, type Row } from './table';

export interface CardLine {
  /** In upper case. */
  field: string;
  parameters: string;
  /** Most fields have one. A name has five. */
  parts: string[];
}

/** Android writes text that is not ASCII as quoted-printable bytes. */
function unquoted(value: string): string {
  const bytes = value.replace(/=([\dA-F]{2})/gi, (_code, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

const unescaped = (part: string): string =>
  part.replace(/\\([,;:\\n])/gi, (_pair, sign: string) => (/n/i.test(sign) ? '\n' : sign));

/** The lines of each vCard in a text. */
export function cardsIn(text: string): CardLine[][] {
  const cards: CardLine[][] = [];
  const lines = text
    .replace(/\r\n?/g, '\n')
    .replace(/\n[ \t]/g, '')
    .split('\n');
  for (let at = 0; at < lines.length; at++) {
    const [, name, parameters = '', start = ''] =
      /^\s*(?:\w+\.)?([\w-]+)(;[^:]*)?:(.*)$/.exec(lines[at] ?? '') ?? [];
    if (!name) continue;
    const isQuoted = /quoted-printable/i.test(parameters);
    const pieces = [start];
    while (isQuoted && lines[at]?.endsWith('=')) pieces.push(lines[++at] ?? '');
    const value = isQuoted
      ? unquoted(pieces.map((piece) => piece.replace(/=$/, '')).join(''))
      : start;
    const field = name.toUpperCase();
    const parts = /^(N|ADR|ORG)$/.test(field) ? value.split(/(?<!\\);/) : [value];
    if (field === 'BEGIN') cards.push([]);
    else cards.at(-1)?.push({ field, parameters, parts: parts.map(unescaped) });
  }
  return cards;
}

// prettier-ignore
const HEADERS = {
  FN: 'Name', TEL: 'Phone', EMAIL: 'Email', NOTE: 'Notes', CATEGORIES: 'Tags', UID: 'Record ID',
  ORG: 'Company', TITLE: 'Job Title', ADR: 'Address', BDAY: 'Birthday', URL: 'Website',
};

const isMobile = ({ parameters }: CardLine): number => Number(/cell|waid/i.test(parameters));

function cellsOf(card: CardLine[]): string[] {
  const valuesOf = (wanted: string): string[] =>
    card
      .filter(({ field }) => field === wanted)
      .sort((a, b) => isMobile(b) - isMobile(a))
      .flatMap(({ parts }) => parts.filter(Boolean).join(', ') || []);
  const [last, first, middle] = card.find(({ field }) => field === 'N')?.parts ?? [];
  const name =
    valuesOf('FN')[0] ?? ([first, middle, last].filter(Boolean).join(' ') || valuesOf('ORG')[0]);
  return Object.keys(HEADERS).map((field) =>
    field === 'FN' ? (name ?? '') : valuesOf(field).join('\n'),
  );
}

/** A phone's address book, as a sheet with a row for each card. */
export function readCards(bytes: Uint8Array): Grid {
  const cards = cardsIn(decode(bytes).replaceAll('\0', ''));
  if (cards.length === 0) throw new FileRefusal('This file has no contact cards.');
  const rows: Row[] = [];
  for (const [number, cells] of [Object.values(HEADERS), ...cards.map(cellsOf)].entries())
    addRow(rows, number, cells);
  return toTable(rows, { delimiter: null, sheet: null, sheets: [] });
}
