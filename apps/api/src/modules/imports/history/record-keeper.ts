import type { Caller } from '../../../platform/access/caller';
import type { Db } from '../../../platform/database/tables';
import type { Condition } from '../../../platform/search/filter-to-sql';
import type { ImportedLead } from '../../leads';

/** By field. What a file leaves blank is left out, so it clears nothing. */
export type Values = Record<string, unknown>;

export const withoutBlanks = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== ''));

/** A record, and the last that a file said of it. */
export interface Memory {
  id: number;
  said: Values;
}

export interface Run {
  db: Db;
  caller: Caller;
  importId: number;
}

/** All that differs between files of leads, of owners and of deals. */
export interface RecordKeeper {
  column: 'inquiryId' | 'unitId' | 'dealId';
  /** Each batch is a transaction of its own, so that other requests go on. */
  rowsAtOnce: number;
  /** Whether the caller still holds the record of a row of `importedRows`. */
  isHeld(caller: Caller): Condition;
  /** What tells a row from every other. */
  identityOf(row: ImportedLead): unknown[];
  valuesOf(row: ImportedLead): Values;
  /** Two systems can use one Record ID, so it counts only if something else agrees too. */
  isAlike(said: Values, values: Values, hasOwnId: boolean): boolean;
  /** What stands in for the Record ID of a row that has none. Without either, a row replaces nothing. */
  standInFor?(row: ImportedLead): unknown[] | null;
  /** Those that are here although no file is remembered to have brought them. Null if a row can add nothing to its record. */
  known(run: Run, rows: ImportedLead[]): Promise<Map<ImportedLead, Memory | null>>;
  /** Of the changes in a row with no Record ID, those that only add to what is known. */
  additionsIn?(change: Values, said: Values): Values;
  /** Returns their ids, in order. */
  add(run: Run, rows: ImportedLead[]): Promise<number[]>;
  /** Null if a file can no longer change it. */
  read(run: Run, id: number): Promise<Values | null>;
  /** Whether the change must wait. Its row is then left for a later file. */
  holdsBack?(run: Run, memory: Memory, change: Values): Promise<boolean>;
  write(run: Run, id: number, change: Values): Promise<void>;
  count(run: Run): Promise<{ leads: number; undoable: number }>;
  /** Deletes those of the import's records that nobody has worked on. */
  remove(run: Run): Promise<number>;
}
