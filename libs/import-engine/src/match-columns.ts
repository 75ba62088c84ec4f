import { phrase, type Phrase } from '@agent-panel/domain/core';
import { AVAILABILITIES } from '@agent-panel/domain/listings';
import {
  COLUMNS,
  neededColumns,
  OPTIONAL_COLUMNS,
  PRIVATE_COLUMNS,
  READ_COLUMNS,
  TEMPLATE_COLUMNS,
  type ColumnName,
} from './columns';
import { CellFault } from '@agent-panel/validation/core';
import { FileRefusal } from './faults';
import { HEADER_KEYS, keysOfHeader, saysSquareMetres } from './header-names';
import type { AreaUnit, Mapping, ReadOptions } from './import-schemas';
import { headerTerms } from './price-terms';
import { readChoice } from './read-advert';
import { readReference } from './read-reference';
import { findColumn, type Table } from './table';

const missingColumns = (names: ColumnName[]): Phrase =>
  phrase('Missing required columns: {{value}}', { value: names.join(', ') });

/** Why a table is not the template, or null if it is. */
export function templateFaultPhrase(table: Table): Phrase | null {
  if (table.feed) return null;
  const missing = TEMPLATE_COLUMNS.filter((name) => !findColumn(table, name));
  if (missing.length > 0) return missingColumns(missing);
  const found =
    table.columns.length -
    [...OPTIONAL_COLUMNS, ...PRIVATE_COLUMNS].filter((name) => findColumn(table, name)).length;
  return found === TEMPLATE_COLUMNS.length
    ? null
    : phrase('Expected {{length}} columns, but found {{found}}. Please use the template file.', {
        length: TEMPLATE_COLUMNS.length,
        found,
      });
}

const templateShare = (table: Table): number =>
  TEMPLATE_COLUMNS.filter((name) => findColumn(table, name)).length / TEMPLATE_COLUMNS.length;

export const hasTemplateColumns = (table: Table): boolean => templateShare(table) === 1;

/** Whoever sends such a file meant to send the template, and wants to hear what it lacks. */
export const resemblesTemplate = (table: Table): boolean =>
  !table.feed && templateShare(table) > 0.5;

export const takesIds = (column: ColumnName): boolean =>
  ['reference', 'project'].includes(COLUMNS[column].kind);

export const isId = (cell: string): boolean => /^\p{Nd}+([.,]0+)?$/u.test(cell);

/** Another system's `area_id` counts its own areas. Ours come in our template, or in a part of it. */
export function holdsOurIds(table: Table, column: ColumnName, index: number): boolean {
  const ours = table.columns.filter(({ name }) => Object.hasOwn(COLUMNS, name));
  if (table.header.cells[index] === column && ours.length > table.columns.length / 2) return true;
  return hasTemplateColumns(table);
}

/** Many sheets give a share of the price there. */
const isSum = (cell: string): boolean => /\p{Nd}/u.test(cell) && !/%|^0?\.\d|^\d\d?$/.test(cell);

/** Headers that mean different things in different tables. Their values tell which. */
const VALUE_TESTS: Partial<Record<ColumnName, (cell: string) => boolean>> = {
  landArea: (cell) => /^\p{Nd}/u.test(cell),
  availability: (cell) => !(readChoice(cell, AVAILABILITIES) instanceof CellFault),
  downPayment: isSum,
  amountPaid: isSum,
  unitNumber: (cell) => /\p{Nd}/u.test(cell),
  constructionStatusId: (cell) =>
    !(readReference(cell, 'constructionStatuses') instanceof CellFault),
};

function valuesFit(table: Table, column: ColumnName, index: number, rank: number): boolean {
  const values = table.rows.flatMap(({ cells }) => cells[index] || []).slice(0, 20);
  const most = (test: (cell: string) => boolean): boolean =>
    values.filter(test).length >= values.length / 2;
  if (takesIds(column) && values.length > 0 && most(isId)) return holdsOurIds(table, column, index);
  const test = VALUE_TESTS[column];
  const isOurName = rank === 0 && test !== isSum;
  return isOurName || !test || (values.length === 0 ? column === 'landArea' : most(test));
}

/** A bare "Mobile" or "Email" is the owner's only in a table that names owners. Elsewhere it is the agent's. */
function isSomeoneElses(column: ColumnName, header: string, mapping: Mapping): boolean {
  const isContact = column === 'ownerPhone' || column === 'ownerEmail';
  return isContact && !mapping.ownerName && !/owner|landlord|مالك/i.test(header);
}

export function suggestMapping(table: Table): Mapping {
  const mapping: Mapping = {};
  const free = new Set(table.columns);
  // Of two that fit, the one that is in view, and in dirhams.
  const isSecondBest = ({ name, index }: Table['columns'][number]): boolean =>
    Boolean(table.hiddenColumns?.includes(index) || headerTerms(name).currency);

  for (const { column, keys } of HEADER_KEYS) {
    const headers = [...free].map((header) => ({ header, own: keysOfHeader(header.name, column) }));
    const matches = keys.flatMap((key, rank) =>
      headers
        .filter(
          ({ header, own }) => own.includes(key) && valuesFit(table, column, header.index, rank),
        )
        .map(({ header }) => header),
    );
    const match = matches.find((header) => !isSecondBest(header)) ?? matches[0];
    if (!match || isSomeoneElses(column, match.name, mapping)) continue;
    mapping[column] = match.name;
    free.delete(match);
  }
  return mapping;
}

export function areaUnitOf({ areaUnit, mapping }: ReadOptions): AreaUnit {
  return areaUnit ?? (saysSquareMetres(mapping?.landArea ?? '') ? 'sqm' : 'sqft');
}

/** Where each of our columns is in the table's rows. */
export function locateColumns(
  table: Table,
  { mapping, fixedValues }: ReadOptions,
): Map<ColumnName, number> {
  const fault = mapping ? null : templateFaultPhrase(table);
  if (fault) throw new FileRefusal(fault);

  const places = new Map<ColumnName, number>();
  for (const name of READ_COLUMNS) {
    const header = mapping ? mapping[name] : findColumn(table, name)?.name;
    if (!header) continue;
    const column = findColumn(table, header);
    if (!column)
      throw new FileRefusal(
        phrase('The file has no column "{{header}}" to read {{name}} from.', { header, name }),
      );
    places.set(name, column.index);
  }
  const isGiven = (name: ColumnName): boolean =>
    places.has(name) || Boolean(fixedValues?.[name]?.trim());
  const missing = neededColumns(isGiven).filter((name) => !isGiven(name));
  // Rows that update listings need no more than their references.
  if (missing.length > 0 && !places.has('reference'))
    throw new FileRefusal(missingColumns(missing));
  return places;
}
