import { phrase } from '@agent-panel/domain/core';
import { nameKey } from '../cell-text';
import { FileRefusal } from '../faults';
import { findColumn, type Table } from '../table';
import type { FileKind } from './file-kinds';
import {
  COLUMNS_OF,
  WISH_COLUMNS,
  type LeadColumn,
  type LeadMapping,
  type LeadReadOptions,
} from './lead-schemas';
import { ADDRESS_LABEL, LEAD_HEADERS, MORE_EMAILS, MORE_PHONES } from './lead-words';

/** A column whose cells are kept beside the matched ones. */
export interface Spare {
  header: string;
  index: number;
  holds: 'phone' | 'email' | 'note';
}

/** Brackets hold a unit, or our own export's time zone. */
const keyOf = (header: string): string => nameKey(header.replace(/\(.*\)$/, ''));

/** Among leads, the owner is the agent. */
function namesFor(kind: FileKind, column: LeadColumn): string[] {
  const names = LEAD_HEADERS.get(column) ?? [];
  if (kind === 'owners')
    return [
      ...({ name: ['owner'], email: ['owneremail'], type: ['type'] }[column as string] ?? []),
      ...names,
    ];
  const theirs = names.filter((name) => !/^(owner|landlord)/.test(name));
  return column === 'agentEmail' ? [...theirs, 'owneremail', 'owner'] : theirs;
}

function suggestMapping({ columns }: Table, kind: FileKind): LeadMapping {
  const keys = columns.map(({ name }) => keyOf(name));
  // Beside a first name, this is the lead's title.
  const title = keys.includes('firstname') ? 'leadname' : null;
  const mapping: LeadMapping = {};
  for (const column of COLUMNS_OF[kind]) {
    const key = namesFor(kind, column).find((name) => name !== title && keys.includes(name));
    if (key) mapping[column] = columns[keys.indexOf(key)]?.name;
  }
  // Our own export is a copy of how things once stood, so it must update nothing.
  if (keys.includes('latestnote')) delete mapping.recordId;
  return mapping;
}

function holdingOf(header: string): Spare['holds'] {
  if (MORE_PHONES.test(nameKey(header))) return 'phone';
  return MORE_EMAILS.test(nameKey(header)) ? 'email' : 'note';
}

export function matchLeadColumns(
  table: Table,
  { kind = 'leads', mapping = suggestMapping(table, kind), leftOut = [] }: LeadReadOptions,
): { mapping: LeadMapping; places: Map<LeadColumn, number>; spares: Spare[] } {
  const places = new Map<LeadColumn, number>();
  for (const name of COLUMNS_OF[kind]) {
    const header = mapping[name];
    const column = header ? findColumn(table, header) : undefined;
    if (header && !column)
      throw new FileRefusal(
        phrase('The file has no column "{{header}}" to read {{name}} from.', { header, name }),
      );
    if (column) places.set(name, column.index);
  }
  // A wish stays in the client's own words too, since a requirement cannot hold every one.
  const taken = [...places].flatMap(([name, index]) =>
    kind === 'leads' && WISH_COLUMNS.includes(name) ? [] : index,
  );
  const spares = table.columns
    .filter(({ name, index }) => !taken.includes(index) && !leftOut.includes(name))
    .filter(({ name }) => !ADDRESS_LABEL.test(nameKey(name)))
    .map(({ name, index }) => ({ header: name, index, holds: holdingOf(name) }));
  return { mapping, places, spares };
}
