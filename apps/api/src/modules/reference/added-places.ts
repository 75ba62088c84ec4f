import {
  communitiesNamed,
  findArea,
  findEmirate,
  foldForSearch,
  knownAreas,
  learnPlaces,
  phrase,
  type AddedPlaces,
} from '@agent-panel/domain/core';
import type { AreaInput, SpellingInput } from '@agent-panel/validation/core';
import { sql, type Generated } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { badField, HttpError, notFound } from '../../platform/http/http-error';
import { areaItem } from './reference-store';

declare module '../../platform/database/tables' {
  interface Tables {
    addedAreas: AreaInput & { id: Generated<number> };
    areaSpellings: SpellingInput & { id: Generated<number> };
  }
}

type AddedArea = AddedPlaces['areas'][number];

/** Added to a row's id, so that no later release's built-in community takes the same. */
const ID_OFFSET = 10_000;
const LIMITS = { areas: 1000, spellings: 2000 };

/** Reads them, and has this thread's lookups know them. */
export async function loadAddedPlaces(db: Db): Promise<AddedPlaces> {
  const areas = await db.selectFrom('addedAreas').selectAll().orderBy('id').execute();
  const added = {
    areas: areas.map((area) => ({ ...area, id: area.id + ID_OFFSET })),
    spellings: await db.selectFrom('areaSpellings').selectAll().orderBy('id').execute(),
  };
  learnPlaces(added);
  return added;
}

async function checkRoom(db: Db, kind: keyof typeof LIMITS): Promise<void> {
  const limit = LIMITS[kind];
  if ((await loadAddedPlaces(db))[kind].length >= limit)
    throw new HttpError(409, phrase('A site can add at most {{limit}} of these.', { limit }));
}

/** Within an emirate, a name means one community. */
function checkUnused(field: string, name: string, emirate: string, ownId?: number): void {
  if (findEmirate(name)) throw badField(field, 'This is the name of an emirate.');
  const taken = communitiesNamed(name).find(
    (area) => area.emirate === emirate && area.id !== ownId,
  );
  if (taken)
    throw badField(field, phrase('This is already read as {{name}}.', { name: taken.name }));
}

/** Pickers and exports give the name alone, so it must differ across emirates too. */
function checkName({ name, emirate }: AreaInput, ownId?: number): void {
  checkUnused('name', name, emirate, ownId);
  const twin = knownAreas().find(
    (area) => area.id !== ownId && foldForSearch(area.name) === foldForSearch(name),
  );
  if (twin)
    throw badField(
      'name',
      'Another emirate has this name. End yours with its emirate, as in Al Nahda Sharjah.',
    );
}

export async function addArea(trx: Db, input: AreaInput): Promise<AddedArea> {
  await checkRoom(trx, 'areas');
  checkName(input);
  const { id } = await trx
    .insertInto('addedAreas')
    .values(input)
    .returning('id')
    .executeTakeFirstOrThrow();
  const area = { ...input, id: id + ID_OFFSET };
  await trx.insertInto('referenceItems').values(areaItem(area)).execute();
  return area;
}

async function requireAdded(trx: Db, id: number): Promise<void> {
  const { areas } = await loadAddedPlaces(trx);
  if (!areas.some((area) => area.id === id)) throw notFound('Community');
}

export async function changeArea(trx: Db, id: number, input: AreaInput): Promise<AddedArea> {
  await requireAdded(trx, id);
  checkName(input, id);
  const area = { ...input, id };
  await trx
    .updateTable('addedAreas')
    .set(input)
    .where('id', '=', id - ID_OFFSET)
    .execute();
  await trx
    .updateTable('referenceItems')
    .set(areaItem(area))
    .where('list', '=', 'areas')
    .where('id', '=', id)
    .execute();
  return area;
}

export async function removeArea(trx: Db, id: number): Promise<void> {
  await requireAdded(trx, id);
  const { rows } = await sql`select id from listings where "areaId" = ${id}
    union all select id from projects where "areaId" = ${id} limit 1`.execute(trx);
  if (rows.length > 0)
    throw new HttpError(
      409,
      'A property or a project is in this community, so it can be changed but not removed.',
    );
  await trx.deleteFrom('areaSpellings').where('areaId', '=', id).execute();
  await trx.deleteFrom('referenceItems').where('list', '=', 'areas').where('id', '=', id).execute();
  await trx
    .deleteFrom('addedAreas')
    .where('id', '=', id - ID_OFFSET)
    .execute();
}

export async function addSpelling(
  trx: Db,
  input: SpellingInput,
): Promise<AddedPlaces['spellings'][number]> {
  await checkRoom(trx, 'spellings');
  const area = findArea(input.areaId);
  if (!area) throw notFound('Community');
  checkUnused('text', input.text, area.emirate);
  return trx.insertInto('areaSpellings').values(input).returningAll().executeTakeFirstOrThrow();
}

export async function removeSpelling(db: Db, id: number): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('areaSpellings')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) throw notFound('Spelling');
}
