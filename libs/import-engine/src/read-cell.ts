import { phrase, type Message } from '@agent-panel/domain/core';
import type { ZodType } from 'zod';
import { privateDetailsInput } from '@agent-panel/validation/deals';
import { listingFields } from '@agent-panel/validation/listings';
import { decodeEntities, isPlaceholder, isZeroSize } from './cell-text';
import {
  COLUMNS,
  isPrivate,
  REQUIRED_COLUMNS,
  type Column,
  type ImportProject,
  type StoredColumn,
} from './columns';
import {
  CellFault,
  dateReadings,
  readDate,
  readArea,
  readCoordinate,
  readCount,
  readPercent,
  type DateRule,
  type Mark,
} from '@agent-panel/validation/core';
import type { AreaUnit } from './import-schemas';
import type { PriceTerms } from './price-terms';
import { readChoice, readCode } from './read-advert';
import { readAmenities, readGallery } from './read-lists';
import { readPrice, readSum, type PriceReading } from './read-price';
import {
  readCategory,
  readCommunity,
  readFlag,
  readProject,
  readReference,
} from './read-reference';

export interface CellReading {
  value: string | number | boolean | null;
  note?: Message;
  terms?: PriceReading['terms'];
  categoryId?: number;
  hasMaidsRoom?: boolean;
}

export interface CellContext {
  mark: Mark;
  dates: DateRule;
  areaUnit: AreaUnit;
  /** What the column's header says, if it holds money. */
  price: PriceTerms;
  projects: ImportProject[];
  /** Whether text may hold entities such as `&amp;`, as a portal's export does and ours does not. */
  mayBeEscaped: boolean;
}

/** `isTyped`: the text is the agent's, and not the file's. */
export type CellReader = (cell: string, isTyped?: boolean) => CellReading | CellFault;

/** No number, date or code is longer. The limit also bounds the time that their patterns take. */
const MAX_CODED_LENGTH = 200;
const MAX_REMEMBERED = 2000;

const plain = (value: CellReading['value'] | CellFault): CellReading | CellFault =>
  value instanceof CellFault ? value : { value };

function readByKind(
  name: StoredColumn,
  cell: string,
  context: CellContext,
): CellReading | CellFault {
  const { kind, list, choices, label }: Column = COLUMNS[name];
  if (kind === 'text') return { value: context.mayBeEscaped ? decodeEntities(cell) : cell };
  if (kind === 'link') return { value: cell };
  if (kind === 'gallery') return readGallery(cell);
  if (kind === 'amenities') return readAmenities(cell);
  if (cell.length > MAX_CODED_LENGTH)
    return new CellFault(phrase('This is too long for {{label}}.', { label: phrase(label) }));
  if (choices) return plain(readChoice(cell, choices));
  if (list === 'areas') return plain(readCommunity(cell));
  if (list) {
    const category = list === 'propertyTypes' && readCategory(cell);
    if (!category) return plain(readReference(cell, list));
    return { value: category.typeId, categoryId: category.categoryId, note: category.note };
  }
  switch (kind) {
    case 'code':
      return plain(readCode(cell));
    case 'money':
      return (name === 'amount' ? readPrice : readSum)(cell, context.mark, context.price);
    case 'area':
      if (name === 'plotSize' && isZeroSize(cell)) return { value: null };
      return readArea(cell, context.mark, context.areaUnit);
    case 'count':
      return readCount(cell, context.mark, name);
    case 'percent':
      return readPercent(cell);
    case 'coordinate':
      return readCoordinate(cell);
    case 'date':
      return plain(readDate(cell, context.dates));
    case 'flag':
      return plain(readFlag(cell));
    default:
      return plain(readProject(cell, context.projects));
  }
}

/** A typed date with one reading is that day in any file, and a typed price is the whole price. */
function typedContext(cell: string, context: CellContext): CellContext {
  const { 'month-first': monthFirst, 'day-first': dayFirst } = dateReadings(cell);
  const own = monthFirst ? 'month-first' : 'day-first';
  const order = Boolean(monthFirst) === Boolean(dayFirst) ? context.dates.order : own;
  return {
    ...context,
    dates: { ...context.dates, order },
    price: { ...context.price, scale: undefined },
  };
}

/** Reads a column's cells, and holds their values to the rule that the form and the API use. */
export function createCellReader(name: StoredColumn, context: CellContext): CellReader {
  const { kind, label } = COLUMNS[name];
  const rule = isPrivate(name)
    ? privateDetailsInput.shape[name]
    : (listingFields as Partial<Record<StoredColumn, ZodType>>)[name];
  const blank = REQUIRED_COLUMNS.includes(name)
    ? new CellFault(phrase('{{label}} is required.', { label: phrase(label) }))
    : { value: null };

  const read: CellReader = (cell, isTyped) => {
    if ((kind !== 'text' || isPrivate(name)) && isPlaceholder(cell)) return blank;
    const reading = readByKind(name, cell, isTyped ? typedContext(cell, context) : context);
    if (reading instanceof CellFault) return reading;
    const checked = rule?.safeParse(reading.value);
    const issue = checked?.error?.issues[0];
    if (issue) return new CellFault(issue.message);
    // Its rule gives a phone number the one spelling that is stored.
    return name === 'ownerPhone' ? { value: checked?.data as string | null } : reading;
  };

  // Most columns repeat a few values.
  const known = new Map<string, CellReading | CellFault>();
  return (cell, isTyped) => {
    if (cell === '') return blank;
    if (isTyped || known.size >= MAX_REMEMBERED) return read(cell, isTyped);
    const reading = known.get(cell) ?? read(cell);
    known.set(cell, reading);
    return reading;
  };
}
