import { phrase, PROPERTY_TYPE } from '@agent-panel/domain/core';
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities/decode';
import { decodeEntities, FORMULA_START } from '../cell-text';
import { counted, FileRefusal } from '../faults';
import { IMPORT_LIMITS } from '../import-limits';
import { readCategory, readReference } from '../read-reference';
import { addRow, tooManyRows, type Grid, type Row } from '../table';
import { bayut } from './bayut';
import { childrenNamed, type FeedCells } from './dialect';
import { goyzer } from './goyzer';
import { propSpace } from './prop-space';
import { propertyFinder } from './property-finder';

const DIALECTS = [propertyFinder, bayut, propSpace, goyzer];

/** A row without one of these is a fault of that row. Any other column is there if some row fills it. */
const ALWAYS: (keyof FeedCells)[] = ['reference', 'amount', 'landArea', 'areaId'];
const SALE = 1;

/** XML allows none of these, and text pasted into a CRM has them all the same. */
const CONTROL_CHARACTERS =
  /[^\P{Cc}\t\n\r]|&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01])|x0*(?:[0-8bcef]|1[\da-f]));/giu;

/** Such as `&nbsp;`, which only HTML knows. */
function resolveUndefinedEntity(entity: string): string | undefined {
  const text = decodeHTMLStrict(entity);
  return text === entity ? undefined : text;
}

/** The parser keeps an object for each tag and attribute, at up to fifty times its size in the file. */
function checkSize(text: string): void {
  const parts = /<[^/]|=\s?["']/g;
  for (let count = 0; parts.test(text); count++) {
    if (count >= IMPORT_LIMITS.feedParts)
      throw new FileRefusal(
        phrase(
          'A feed can have at most {{value}} tags and attributes. Split it into smaller files.',
          {
            value: counted(IMPORT_LIMITS.feedParts),
          },
        ),
      );
  }
}

/** A web service's answer, saved as it came, has the feed inside its envelope. */
function unwrapped(root: XmlElement | null): XmlElement | null {
  let element = root;
  while (element && /(envelope|body|response|result)$/i.test(element.name))
    element = element.children.findLast((child) => child instanceof XmlElement) ?? null;
  return element ?? root;
}

/** The parser expands no entity that a file declares, and fetches nothing. */
function rootOf(bytes: Uint8Array): XmlElement | null {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    checkSize(text);
    return parseXml(text.replace(CONTROL_CHARACTERS, ' ').trimStart(), { resolveUndefinedEntity })
      .root;
  } catch (error) {
    if (error instanceof FileRefusal) throw error;
    if (error instanceof RangeError) throw new FileRefusal('This XML is nested too deeply.');
    if (!(error instanceof XmlError))
      throw new FileRefusal('This file is not UTF-8 text. Export the feed again as UTF-8.');
    const cause = error.message.split('\n')[0]?.slice(0, 200) ?? '';
    throw new FileRefusal(phrase('This is not well-formed XML: {{cause}}', { cause }));
  }
}

/** CRMs fill every field, whether it applies or not. */
function whatApplies(cells: FeedCells): FeedCells {
  const isSale = readReference(cells.saleTypeId ?? '', 'saleTypes') === SALE;
  const type = cells.propertyTypeId ?? '';
  const isNoHome =
    readCategory(type)?.typeId === PROPERTY_TYPE.commercial || /plot|land|building/i.test(type);
  return {
    ...cells,
    ...(isSale
      ? { rentalPeriod: '', numOfCheques: '' }
      : { constructionStatusId: '', offeringTypeId: '' }),
    ...(isNoHome && /^(0|studio)$/i.test(cells.numOfBedrooms ?? '') && { numOfBedrooms: '' }),
  };
}

/** Reading a cell takes off one apostrophe that a spreadsheet would have needed. A feed has none. */
const asCell = (text: string): string => (FORMULA_START.test(text) ? `'${text}` : text);

/** A portal's or a CRM's XML, as a table with our own columns and a row for each listing. */
export function readFeed(bytes: Uint8Array): Grid {
  const root = unwrapped(rootOf(bytes));
  const dialect = DIALECTS.find((each) => each.root === root?.name.toLowerCase());
  if (!root || !dialect)
    throw new FileRefusal(
      phrase(
        'This XML starts with <{{root}}>. A Property Finder feed starts with <list>, a Bayut feed with <Properties>, a PropSpace feed with <Listings> and a Goyzer feed with <ArrayOfUnitDTO>.',
        { root: root?.name.slice(0, 40) ?? '' },
      ),
    );
  const items = childrenNamed(root, dialect.item);
  if (items.length === 0) throw new FileRefusal('This feed has no listings.');
  if (items.length > IMPORT_LIMITS.rows) throw tooManyRows();

  const removed = items.map((item) => dialect.isRemoved?.(item) ?? false);
  const listings = items.map((item, index) =>
    whatApplies({ ...dialect.read(item), ...(removed[index] && { availability: 'withdrawn' }) }),
  );
  const names = ([...new Set(listings.flatMap(Object.keys))] as (keyof FeedCells)[]).filter(
    (name) => ALWAYS.includes(name) || listings.some((cells) => cells[name]),
  );
  const rows: Row[] = [];
  listings.forEach((cells, index) => {
    const row = addRow(
      rows,
      index + 1,
      names.map((name) => asCell(decodeEntities(cells[name] ?? ''))),
    );
    if (row && removed[index]) row.isRemoved = true;
  });
  return {
    feed: dialect.name,
    header: { number: 0, cells: names, width: names.length },
    columns: names.map((name, index) => ({ name, index })),
    rows,
    delimiter: null,
    sheet: null,
    sheets: [],
    stampIndex: -1,
  };
}
