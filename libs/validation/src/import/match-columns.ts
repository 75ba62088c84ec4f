import { nameKey } from './cell-text';
import {
  COLUMN_NAMES,
  OPTIONAL_COLUMNS,
  REQUIRED_COLUMNS,
  TEMPLATE_COLUMNS,
  type ColumnName,
} from './columns';
import { FileRefusal } from './faults';
import { HEADER_KEYS, headerKey, saysSquareMetres } from './header-names';
import type { AreaUnit, Mapping, ReadOptions } from './import-schemas';
import { findColumn, type Table } from './table';

const missingColumns = (names: ColumnName[]): string =>
  `Missing required columns: ${names.join(', ')}`;

/** Why a table is not the template, or null if it is. */
export function templateFault(table: Table): string | null {
  const missing = TEMPLATE_COLUMNS.filter((name) => !findColumn(table, name));
  if (missing.length > 0) return missingColumns(missing);
  const found =
    table.columns.length - OPTIONAL_COLUMNS.filter((name) => findColumn(table, name)).length;
  return found === TEMPLATE_COLUMNS.length
    ? null
    : `Expected ${TEMPLATE_COLUMNS.length} columns, but found ${found}. Please use the template file.`;
}

/** "Area" is a size in one table and a community in the next. Its values tell which. */
function valuesFit(table: Table, column: ColumnName, index: number): boolean {
  if (column !== 'landArea') return true;
  const values = table.rows.slice(0, 20).flatMap(({ cells }) => cells[index] || []);
  return values.filter((value) => /^\p{Nd}/u.test(value)).length >= values.length / 2;
}

export function suggestMapping(table: Table): Mapping {
  const mapping: Mapping = {};
  const free = new Set(table.columns);
  for (const { column, keys } of HEADER_KEYS) {
    const [match] = keys.flatMap((key, rank) =>
      [...free].filter(
        ({ name, index }) =>
          headerKey(name) === key && (rank === 0 || valuesFit(table, column, index)),
      ),
    );
    if (!match) continue;
    mapping[column] = match.name;
    free.delete(match);
  }
  return mapping;
}

export function areaUnitOf({ areaUnit, mapping }: ReadOptions): AreaUnit {
  return areaUnit ?? (saysSquareMetres(mapping?.landArea ?? '') ? 'sqm' : 'sqft');
}

/** Whether rows may name listings to update, so that the reader needs the agent's own. */
export function hasReferences(
  headers: string[],
  { mapping, fixedValues, corrections = {} }: ReadOptions,
): boolean {
  const inFile = mapping
    ? Boolean(mapping.reference)
    : headers.some((name) => nameKey(name) === 'reference');
  return inFile || [fixedValues, ...Object.values(corrections)].some((typed) => typed?.reference);
}

/** Where each of our columns is in the table's rows. */
export function locateColumns(
  table: Table,
  { mapping, fixedValues }: ReadOptions,
): Map<ColumnName, number> {
  const fault = mapping ? null : templateFault(table);
  if (fault) throw new FileRefusal(fault);

  const places = new Map<ColumnName, number>();
  for (const name of COLUMN_NAMES) {
    const header = mapping ? mapping[name] : findColumn(table, name)?.name;
    if (!header) continue;
    const column = findColumn(table, header);
    if (!column) throw new FileRefusal(`The file has no column "${header}" to read ${name} from.`);
    places.set(name, column.index);
  }
  const missing = REQUIRED_COLUMNS.filter(
    (name) => !places.has(name) && !fixedValues?.[name]?.trim(),
  );
  // Rows that update listings need no more than their references.
  if (missing.length > 0 && !places.has('reference'))
    throw new FileRefusal(missingColumns(missing));
  return places;
}
