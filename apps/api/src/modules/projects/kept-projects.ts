// Projects that a firm keeps for a developer who has no account.
import { bookOf, foldForSearch, type Affiliated } from '@agent-panel/domain/core';
import { isPriceOnRequest, LISTING_STATUS, PRICE_ON_REQUEST } from '@agent-panel/domain/listings';
import { htmlToText, textToHtml } from '@agent-panel/validation/import';
import { flag, type Db } from '../../platform/database/tables';
import { badField, fieldConflict } from '../../platform/http/http-error';
import type { ProjectRow } from './projects-table';

type Names = Record<'name' | 'developerName', string | null>;

interface ProjectPage extends Pick<ProjectRow, 'description' | 'mainImageURL' | 'permitNumber'> {
  isShown: boolean;
  address: string | null;
  amount: number | null;
}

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

/** It needs no review, and has no public page until its keeper gives it one. */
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

export const presentPage = (row: Pick<ProjectRow, keyof ProjectPage>): ProjectPage => ({
  isShown: row.isShown === 1,
  address: row.address || null,
  amount: isPriceOnRequest(row.amount) ? null : row.amount,
  description: htmlToText(row.description),
  mainImageURL: row.mainImageURL,
  permitNumber: row.permitNumber,
});

export async function savePage(trx: Db, id: number, page: ProjectPage): Promise<void> {
  await trx
    .updateTable('projects')
    .set({
      isShown: flag(page.isShown),
      address: page.address ?? '',
      amount: page.amount ?? PRICE_ON_REQUEST,
      description: textToHtml(page.description),
      mainImageURL: page.mainImageURL,
      permitNumber: page.permitNumber,
      updatedAt: new Date().toISOString(),
    })
    .where('id', '=', id)
    .execute();
}
