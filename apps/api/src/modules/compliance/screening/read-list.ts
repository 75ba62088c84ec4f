import { setImmediate } from 'node:timers/promises';
import { foldForSearch } from '@agent-panel/domain/core';
import type { ListSource } from '@agent-panel/domain/deals';
import { FileRefusal, readEverySheet } from '@agent-panel/validation/import';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { ListEntry } from './name-index';

export interface ReadList {
  source: ListSource;
  /** Null where the file has no date. */
  issuedOn: string | null;
  entries: ListEntry[];
}

const NOT_A_LIST =
  "This is neither the UN's consolidated list as XML, nor the UAE's list as a workbook.";

const distinct = (texts: string[]): string[] => [...new Set(texts.filter((text) => text !== ''))];

function under(parent: XmlElement, ...[name, ...deeper]: string[]): XmlElement[] {
  const children = parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name,
  );
  return deeper.length === 0 ? children : children.flatMap((child) => under(child, ...deeper));
}

const textsOf = (parent: XmlElement, ...path: string[]): string[] =>
  distinct(under(parent, ...path).map(({ text }) => text.replace(/\s+/g, ' ').trim()));

/** An alias may be several, and may end in a remark such as ", born 1 Jan. 1953". */
const namesIn = (text: string): string[] =>
  text
    .split(/[;؛\n]/)
    .map((name) =>
      name
        .replace(/,? born .*|\([^)]*\)/gi, ' ')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((name) => /\p{L}/u.test(name));

function unEntry(element: XmlElement): ListEntry {
  const aliases = (isWeak: boolean): string[] =>
    under(element, `${element.name}_ALIAS`)
      .filter((alias) => textsOf(alias, 'QUALITY').includes('Low') === isWeak)
      .flatMap((alias) => textsOf(alias, 'ALIAS_NAME').flatMap(namesIn));
  const main = ['FIRST_NAME', 'SECOND_NAME', 'THIRD_NAME', 'FOURTH_NAME']
    .flatMap((part) => textsOf(element, part))
    .join(' ');
  const births = under(element, 'INDIVIDUAL_DATE_OF_BIRTH').map((birth) =>
    ['DATE', 'YEAR', 'FROM_YEAR', 'TO_YEAR'].flatMap((part) => textsOf(birth, part)).join('–'),
  );
  return {
    reference: [...textsOf(element, 'REFERENCE_NUMBER'), ...textsOf(element, 'DATAID')][0] ?? main,
    names: distinct([
      main,
      ...[main, ...textsOf(element, 'NAME_ORIGINAL_SCRIPT')].flatMap(namesIn),
      ...aliases(false),
    ]),
    weakNames: distinct(aliases(true)),
    details: distinct([
      ...textsOf(element, 'NATIONALITY', 'VALUE'),
      ...births,
      ...textsOf(element, 'INDIVIDUAL_DOCUMENT', 'NUMBER'),
    ]).join(', '),
  };
}

/** An entry that is not closed takes the rest of the file, so that the file is searched once. */
const UN_ENTRY = /<(INDIVIDUAL|ENTITY)>[^]*?(?:<\/\1>|$)/g;
const ENTRIES_AT_ONCE = 10;

function rootOf(xml: string): XmlElement | null {
  try {
    return parseXml(xml).root;
  } catch {
    throw new FileRefusal('This list is cut short or damaged. Download it again.');
  }
}

/** Its outline is parsed first and then each entry, so that other requests are answered in between. */
async function readUnList(bytes: Buffer): Promise<ReadList> {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FileRefusal(
      'This file is cut short, or is not UTF-8. Load the list as it was published.',
    );
  }
  if (!text.includes('<CONSOLIDATED_LIST')) throw new FileRefusal(NOT_A_LIST);
  const parts: string[] = [];
  const root = rootOf(
    text.trimStart().replace(UN_ENTRY, (part, name) => `<${name} part="${parts.push(part) - 1}"/>`),
  );
  if (root?.name !== 'CONSOLIDATED_LIST') throw new FileRefusal(NOT_A_LIST);
  const issuedOn = /^\d{4}-\d\d-\d\d/.exec(root.attributes['dateGenerated'] ?? '')?.[0] ?? null;
  const entries = [];
  for (const element of [
    ...under(root, 'INDIVIDUALS', 'INDIVIDUAL'),
    ...under(root, 'ENTITIES', 'ENTITY'),
  ]) {
    if (entries.length % ENTRIES_AT_ONCE === 0) await setImmediate();
    const part = parts[Number(element.attributes['part'])];
    entries.push(unEntry((part && rootOf(part)) || element));
  }
  return { source: 'un', issuedOn, entries };
}

const mentions =
  (...words: string[]) =>
  (text: string): boolean =>
    words.some((word) => foldForSearch(text).includes(foldForSearch(word)));

const isDelisting = mentions('رفع', 'delist', 'de-list', 'removed');
const isName = mentions('اسم', 'name');
/** A column with only a part of somebody's name, or with another person's. */
const isOtherName = mentions('العائلة', 'الأم', 'family', 'mother');
const isDetail = mentions(
  'الجنسية',
  'تاريخ الميلاد',
  'رقم الوثيقة',
  'nationality',
  'birth',
  'document',
);

function uaeEntries(rows: string[][]): ListEntry[] {
  const headerAt = rows.findIndex((row) => row.includes('#') && row.some(isName));
  if (headerAt < 0) return [];
  const header = rows[headerAt] ?? [];
  const cellsOf = (row: string[], isWanted: (title: string) => boolean): string[] =>
    row.filter((cell, at) => cell !== '-' && isWanted(header[at] ?? ''));
  return rows
    .slice(headerAt + 1)
    .filter((row) => !row.includes('#'))
    .map((row) => {
      const names = distinct(
        cellsOf(row, (title) => isName(title) && !isOtherName(title)).flatMap(namesIn),
      );
      // Its rows are numbered afresh in each edition, so only the name finds a decision again.
      const details = distinct(cellsOf(row, isDetail)).join(', ');
      return { reference: names[0] ?? '', names, weakNames: [], details };
    });
}

async function readUaeList(bytes: Buffer): Promise<ReadList> {
  const sheets = (await readEverySheet(bytes)).filter(({ name }) => !isDelisting(name));
  if (!sheets.some(({ rows }) => rows.some((row) => row.includes('#') && row.some(isName))))
    throw new FileRefusal(NOT_A_LIST);
  return { source: 'uae', issuedOn: null, entries: sheets.flatMap(({ rows }) => uaeEntries(rows)) };
}

/** Tells the two apart by their bytes. Throws `FileRefusal`. */
export async function readList(bytes: Buffer): Promise<ReadList> {
  const isWorkbook = ['504b', 'd0cf'].includes(bytes.toString('hex', 0, 2));
  const list = bytes.length === 0 ? null : await (isWorkbook ? readUaeList : readUnList)(bytes);
  const entries = list?.entries.filter(({ names }) => names.length > 0) ?? [];
  if (!list || entries.length === 0) throw new FileRefusal('This list is empty.');
  return { ...list, entries };
}
