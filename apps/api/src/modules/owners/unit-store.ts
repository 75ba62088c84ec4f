import type { Affiliated } from '@agent-panel/domain/core';
import type { OwnedUnit, UnitFields } from '@agent-panel/validation/deals';
import { sql, type Generated } from 'kysely';
import { insertedIds } from '../../platform/database/inserted-ids';
import type { Db, Flag } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readInBatches } from '../../platform/http/stream-rows';
import type { Condition } from '../../platform/search/filter-to-sql';
import { dropUnrecorded, personKeptBy, type LeadsRefiled } from '../people';

/** A home that a person owns. It is whoever's the person is, and goes with them. */
interface UnitsTable extends UnitFields {
  id: Generated<number>;
  personId: number;
  /** Set once it is listed. The listing then stands for it. */
  listingId: number | null;
  importId: number | null;
  isEdited: Generated<Flag>;
}

declare module '../../platform/database/tables' {
  interface Tables {
    units: UnitsTable;
  }
}

const BATCH_ROWS = 500;

export const unitKeptBy = (caller: Affiliated): Condition =>
  sql`exists (select 1 from people where people.id = units."personId" and ${personKeptBy(caller)})`;

const unitRows = (db: Db) =>
  db
    .selectFrom('units')
    .innerJoin('people', 'people.id', 'units.personId')
    .selectAll('units')
    .select(['personId as contactId', 'name as ownerName'])
    .orderBy('units.id');

/** Those that are not listed. */
export const unitsOf = (db: Db, caller: Affiliated, personId: number): Promise<OwnedUnit[]> =>
  unitRows(db)
    .where('personId', '=', personId)
    .where('listingId', 'is', null)
    .where(personKeptBy(caller))
    .limit(BATCH_ROWS)
    .execute();

export const readUnit = (
  db: Db,
  caller: Affiliated,
  id: number,
): Promise<OwnedUnit & Pick<UnitsTable, 'listingId'>> =>
  unitRows(db)
    .where('units.id', '=', id)
    .where(personKeptBy(caller))
    .executeTakeFirstOrThrow(() => notFound('Unit'));

/** For an export: all of a firm's, or those of these people. */
export function unitsOfFirm(
  db: Db,
  firmId: number,
  personIds?: number[],
): AsyncGenerator<OwnedUnit[]> {
  const all = unitRows(db).where('bookId', '=', firmId).limit(BATCH_ROWS);
  const some = personIds ? all.where('personId', 'in', personIds) : all;
  return readInBatches<OwnedUnit>((last) => some.where('units.id', '>', last?.id ?? 0).execute());
}

/** The caller's units of whoever has one of these phones or emails, each with that address. */
export const unitsReachedBy = (
  db: Db,
  caller: Affiliated,
  bookIds: number[],
  keys: string[],
): Promise<(UnitFields & { key: string; importId: number | null })[]> =>
  unitRows(db)
    .innerJoin('personKeys', 'personKeys.personId', 'people.id')
    .clearSelect()
    .selectAll('units')
    .select('key')
    .where('personKeys.bookId', 'in', bookIds)
    .where('key', 'in', keys)
    .where(personKeptBy(caller))
    .execute();

export const addUnits = async (
  trx: Db,
  units: (UnitFields & { personId: number; importId?: number })[],
): Promise<number[]> =>
  insertedIds(await trx.insertInto('units').values(units).returning('id').execute());

export async function writeUnit(
  trx: Db,
  caller: Affiliated,
  id: number,
  change: Partial<UnitFields & { isEdited: Flag; listingId: number }>,
): Promise<void> {
  await trx
    .updateTable('units')
    .set(change)
    .where('id', '=', id)
    .where(unitKeptBy(caller))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Unit'));
}

export async function deleteUnit(db: Db, caller: Affiliated, id: number): Promise<void> {
  await db
    .deleteFrom('units')
    .where('id', '=', id)
    .where(unitKeptBy(caller))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Unit'));
}

export async function mergeUnits(
  trx: Db,
  { fromId, toId, inquiryId }: LeadsRefiled,
): Promise<void> {
  if (inquiryId === undefined)
    await trx.updateTable('units').set({ personId: toId }).where('personId', '=', fromId).execute();
}

export const countImportedUnits = (
  db: Db,
  caller: Affiliated,
  importId: number,
): Promise<{ leads: number; undoable: number }> =>
  db
    .selectFrom('units')
    .select(({ fn }) => [
      fn.countAll<number>().as('leads'),
      fn.countAll<number>().filterWhere('isEdited', '=', 0).as('undoable'),
    ])
    .where('importId', '=', importId)
    .where(unitKeptBy(caller))
    .executeTakeFirstOrThrow();

/** Deletes those that nobody has edited or listed, and the owners who came only with them. */
export async function removeImportedUnits(
  trx: Db,
  caller: Affiliated,
  importId: number,
): Promise<number> {
  const removed = await trx
    .deleteFrom('units')
    .where((eb) => eb.and({ importId, isEdited: 0 }))
    .where(unitKeptBy(caller))
    .returning('personId')
    .execute();
  await dropUnrecorded(
    trx,
    removed.map(({ personId }) => personId),
  );
  return removed.length;
}
