// Projects that a firm keeps for a developer who has no account.
import { bookOf, foldForSearch, type Affiliated } from '@agent-panel/domain/core';
import { LISTING_STATUS } from '@agent-panel/domain/listings';
import type { Db } from '../../platform/database/tables';
import { badField, fieldConflict } from '../../platform/http/http-error';

type Names = Record<'name' | 'developerName', string | null>;

/** Its search text has the developer too. */
async function nameColumns(trx: Db, caller: Affiliated, { name, developerName }: Names, id = 0) {
  if (name === null) throw badField('name', 'Give the project a name.');
  if (developerName === null) throw badField('developerName', "Give the developer's name.");
  const searchName = foldForSearch(`${name} ${developerName}`);
  const twin = await trx
    .selectFrom('projects')
    .select('id')
    .where((eb) => eb.and({ keeperId: bookOf(caller), searchName }))
    .where('id', '!=', id)
    .executeTakeFirst();
  if (twin) throw fieldConflict('name', 'This project is already in your list.');
  return { name, developerName, searchName, updatedAt: new Date().toISOString() };
}

/** No visitor sees it, so it needs no review. */
export async function insertKeptProject(
  trx: Db,
  caller: Affiliated,
  input: Names,
): Promise<number> {
  const named = await nameColumns(trx, caller, input);
  const { id } = await trx
    .insertInto('projects')
    .values({
      ...named,
      ...{ developerId: bookOf(caller), keeperId: bookOf(caller) },
      ...{ address: '', amount: 0, amenityIds: '[]', highlights: '[]' },
      statusId: LISTING_STATUS.public,
      version: 1,
      createdAt: named.updatedAt,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function renameKeptProject(
  trx: Db,
  caller: Affiliated,
  id: number,
  names: Names,
): Promise<void> {
  await trx
    .updateTable('projects')
    .set(await nameColumns(trx, caller, names, id))
    .where('id', '=', id)
    .execute();
}
