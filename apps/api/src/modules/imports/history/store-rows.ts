import { bookOf } from '@agent-panel/domain/core';
import { remembered } from '@agent-panel/validation/import';
import { holdOwners } from '../../firms';
import { sourceNamed } from '../../leads';
import {
  changesSince,
  recall,
  remember,
  replacedBy,
  withKeys,
  type KeyedRow,
} from './imported-rows';
import type { PlacedRow } from './place-leads';
import type { RecordKeeper, Run } from './record-keeper';

export type RowOutcome = 'created' | 'updated' | 'held';

export interface Storing {
  keeper: RecordKeeper;
  /** The firm whose manager imports. A row whose agent has just left it goes to its queue. */
  firmId: number | null;
  /** The keys of the file's earlier rows. */
  seen: Set<string>;
  /** By row number. A row that is already in has none. */
  outcomes: Map<number, RowOutcome>;
  /** Gives the import's id, once there is something to store. Null for a preview. */
  begin: (() => Promise<number>) | null;
}

async function keyedRows(
  { db }: Run,
  { keeper, firmId, seen }: Storing,
  batch: PlacedRow[],
): Promise<KeyedRow[]> {
  const holderOf = remembered(async (agentId: number) => {
    const theirs = await holdOwners(db, agentId);
    return firmId !== null && theirs.firmId !== firmId ? holdOwners(db, firmId) : theirs;
  });
  const rows = [];
  for (const placed of batch) {
    const row = withKeys(keeper, { ...placed, holder: await holderOf(placed.agentId) });
    if (!seen.has(row.rowKey)) rows.push(row);
    seen.add(row.rowKey);
  }
  return rows;
}

/** Adds the rows that are new, and updates the records whose rows have changed. */
export async function storeRows(before: Run, storing: Storing, batch: PlacedRow[]): Promise<void> {
  const { keeper, outcomes, begin } = storing;
  const rows = await keyedRows(before, storing, batch);
  if (rows.length === 0) return;
  const memories = await recall(before, keeper, rows);
  const others = rows.filter((row) => !memories.has(row));
  const known = others.length > 0 ? await keeper.known(before, others) : undefined;
  const storedSource = remembered((text: string) =>
    sourceNamed(before.db, bookOf(before.caller), text),
  );
  const withSource = async (row: KeyedRow): Promise<KeyedRow> =>
    row.source ? { ...row, source: await storedSource(row.source) } : row;

  for (const row of rows) {
    const memory = memories.get(row) ?? known?.get(row);
    if (!memory) continue;
    const { id, said } = memory;
    const changed = changesSince(said, keeper.valuesOf(row));
    const change = row.recordId ? changed : (keeper.additionsIn?.(changed, said) ?? {});
    const now = Object.keys(change).length > 0 && (await keeper.read(before, id));
    if (!now) continue;
    const isHeld = await keeper.holdsBack?.(before, memory, change);
    outcomes.set(row.number, isHeld ? 'held' : 'updated');
    if (isHeld || !begin) continue;
    const run = { ...before, importId: await begin() };
    await keeper.write(
      run,
      id,
      'source' in change ? { ...change, source: (await withSource(row)).source } : change,
    );
    const replaced = replacedBy(change, now, await keeper.read(run, id));
    await remember(run, keeper, [{ id, row, said: { ...said, ...change }, replaced }]);
  }

  const fresh = others.filter((row) => !known?.has(row));
  for (const { number } of fresh) outcomes.set(number, 'created');
  if (!begin || fresh.length === 0) return;
  const run = { ...before, importId: await begin() };
  const sourced = [];
  for (const row of fresh) sourced.push(await withSource(row));
  const ids = await keeper.add(run, sourced);
  await remember(
    run,
    keeper,
    fresh.map((row, at) => ({ id: ids[at] ?? 0, row, said: keeper.valuesOf(row) })),
  );
}
