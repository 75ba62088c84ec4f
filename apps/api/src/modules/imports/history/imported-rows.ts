import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Generated } from 'kysely';
import type { ImportedLead } from '../../leads';
import type { Memory, RecordKeeper, Run, Values } from './record-keeper';

/** What each file said of a record. It goes with the record, and outlasts every correction of it. */
interface ImportedRowsTable extends Record<RecordKeeper['column'], number | null> {
  id: Generated<number>;
  importId: number;
  rowKey: string;
  recordId: string | null;
  /** JSON: `Values`. */
  said: string;
  /** JSON: `Replaced`. Null if it added the record. */
  replaced: string | null;
}

declare module '../../../platform/database/tables' {
  interface Tables {
    importedRows: ImportedRowsTable;
  }
}

/** By field: what was stored before and after. The file's own word may differ, as "Website" does from `website`. */
type Replaced = Record<string, [before: unknown, after: unknown]>;

export interface KeyedRow extends ImportedLead {
  rowKey: string;
  hasOwnId: boolean;
}

const digestOf = (parts: unknown[]): string =>
  hash('sha256', JSON.stringify(parts).toLowerCase(), 'base64url').slice(0, 22);

export function withKeys(keeper: RecordKeeper, row: ImportedLead): KeyedRow {
  const standIn = keeper.standInFor?.(row);
  return {
    ...row,
    rowKey: digestOf(keeper.identityOf(row)),
    hasOwnId: row.recordId !== null,
    recordId: row.recordId ?? (standIn ? digestOf(standIn) : null),
  };
}

const heldRows = ({ db, caller }: Run, keeper: RecordKeeper) =>
  db.selectFrom('importedRows').selectAll().where(keeper.isHeld(caller));

/** For each row that an earlier file had: its record, and the last that a file said of it. */
export async function recall(
  run: Run,
  keeper: RecordKeeper,
  rows: KeyedRow[],
): Promise<Map<KeyedRow, Memory>> {
  const earlier = await heldRows(run, keeper)
    .where((eb) =>
      eb.or([
        eb(
          'rowKey',
          'in',
          rows.map(({ rowKey }) => rowKey),
        ),
        eb('recordId', 'in', ['', ...rows.flatMap(({ recordId }) => recordId ?? [])]),
      ]),
    )
    .execute();
  const found = new Map<KeyedRow, Memory>();
  if (earlier.length === 0) return found;
  const history = await heldRows(run, keeper)
    .where(keeper.column, 'in', [...new Set(earlier.map((each) => each[keeper.column]))])
    .orderBy('id')
    .execute();
  const latest = new Map(history.map((each) => [each[keeper.column], each]));
  const memoryOf = (each: (typeof earlier)[number]): Memory => ({
    id: each[keeper.column] ?? 0,
    said: JSON.parse(latest.get(each[keeper.column])?.said ?? '{}'),
  });
  for (const row of rows) {
    const match =
      earlier.find(({ rowKey }) => rowKey === row.rowKey) ??
      earlier.find(
        (each) =>
          each.recordId !== null &&
          each.recordId === row.recordId &&
          each.importId !== run.importId &&
          keeper.isAlike(memoryOf(each).said, keeper.valuesOf(row), row.hasOwnId),
      );
    if (match) found.set(row, memoryOf(match));
  }
  return found;
}

/** Only what the file has changed since the last one, so that a correction made here stays. */
export const changesSince = (said: Values, values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).filter(
      ([field, value]) => !isDeepStrictEqual(value, said[field] ?? null),
    ),
  );

export const replacedBy = (change: Values, before: Values, after: Values | null): Replaced =>
  Object.fromEntries(
    Object.keys(change).map((field) => [field, [before[field] ?? null, after?.[field] ?? null]]),
  );

export async function remember(
  { db, importId }: Run,
  { column }: RecordKeeper,
  rows: (Memory & { row: KeyedRow; replaced?: Replaced })[],
): Promise<void> {
  await db
    .insertInto('importedRows')
    .values(
      rows.map(({ id, row: { rowKey, recordId }, said, replaced }) => ({
        ...{ importId, rowKey, recordId, [column]: id },
        said: JSON.stringify(said),
        replaced: replaced ? JSON.stringify(replaced) : null,
      })),
    )
    .execute();
}

const updatesOf = (run: Run, keeper: RecordKeeper) =>
  heldRows(run, keeper).where('importId', '=', run.importId).where('replaced', 'is not', null);

export async function countUpdates(run: Run, keeper: RecordKeeper): Promise<number> {
  const counting = updatesOf(run, keeper)
    .clearSelect()
    .select(({ fn }) => fn.countAll<number>().as('count'));
  return (await counting.executeTakeFirstOrThrow()).count;
}

/** Puts back each value that an import replaced, unless it has changed again. Returns of how many records. */
export async function revertUpdates(run: Run, keeper: RecordKeeper): Promise<number> {
  let reverted = 0;
  for (const update of await updatesOf(run, keeper).orderBy('id', 'desc').execute()) {
    const id = update[keeper.column] ?? 0;
    const now = await keeper.read(run, id);
    const replaced: Replaced = JSON.parse(update.replaced ?? '{}');
    const back = Object.entries(replaced).flatMap(([field, [before, after]]) =>
      now && isDeepStrictEqual(now[field] ?? null, after) && !isDeepStrictEqual(before, after)
        ? [[field, before] as const]
        : [],
    );
    const memory = { id, said: JSON.parse(update.said) };
    if (await keeper.holdsBack?.(run, memory, Object.fromEntries(back))) continue;
    if (back.length > 0) {
      await keeper.write(run, id, Object.fromEntries(back));
      reverted += 1;
    }
    await run.db.deleteFrom('importedRows').where('id', '=', update.id).execute();
  }
  return reverted;
}
