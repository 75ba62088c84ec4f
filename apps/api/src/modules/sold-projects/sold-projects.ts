import { bookOf, ROLE, type Affiliated } from '@agent-panel/domain/core';
import { LISTING_STATUS } from '@agent-panel/domain/listings';
import type { Page } from '@agent-panel/validation/core';
import type {
  ProjectPageInput,
  SoldProject,
  SoldProjectChange,
  SoldProjectInput,
  SoldProjectsQuery,
} from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import { flag, type Db, type Flag } from '../../platform/database/tables';
import { badField, fieldConflict, HttpError, notFound } from '../../platform/http/http-error';
import { containsText } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { allOf, wordsOf } from '../../platform/search/word-search';
import {
  hasPublicPage,
  insertKeptProject,
  isKeptBySiteFirm,
  presentPage,
  renameKeptProject,
  savePage,
} from '../projects';

/** The terms on which a firm, or an agent in none, sells a project. */
interface ProjectTermsTable {
  bookId: number;
  projectId: number;
  feePercent: number | null;
  /** JSON: `PlanStep[]`, as is the next. */
  feeSteps: string;
  paymentPlan: string;
  isOnSale: Flag;
  version: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    projectTerms: ProjectTermsTable;
  }
}

/** The firm's own projects and the approved ones of developers, each with the firm's terms if it has any. */
const projectsFor = (db: Db, caller: Affiliated) =>
  db
    .selectFrom('projects')
    .innerJoin('accounts', 'accounts.id', 'developerId')
    .leftJoin('projectTerms', (join) =>
      join.onRef('projectId', '=', 'projects.id').on('bookId', '=', bookOf(caller)),
    )
    .select(['projects.id', 'projects.name', 'keeperId', 'projectTerms.version'])
    .select(['feePercent', 'feeSteps', 'paymentPlan', 'isOnSale'])
    .select(sql<string>`coalesce("developerName", accounts.name)`.as('developerName'))
    .select(['isShown', 'address', 'amount', 'description', 'mainImageURL', 'permitNumber'])
    .select(sql<Flag>`case when ${hasPublicPage} then 1 else 0 end`.as('hasPublicPage'))
    .select(sql<Flag>`case when ${isKeptBySiteFirm} then 1 else 0 end`.as('mayHavePage'))
    .where('statusId', '=', LISTING_STATUS.public)
    .where((eb) => eb.or([eb('keeperId', 'is', null), eb('keeperId', '=', bookOf(caller))]));

type Row = Awaited<ReturnType<ReturnType<typeof projectsFor>['executeTakeFirstOrThrow']>>;

const present = (row: Row): SoldProject => ({
  id: row.id,
  name: row.name,
  developerName: row.developerName,
  feePercent: row.feePercent,
  version: row.version ?? 0,
  isOwn: row.keeperId !== null,
  feeSteps: JSON.parse(row.feeSteps ?? '[]'),
  paymentPlan: JSON.parse(row.paymentPlan ?? '[]'),
  isOnSale: row.isOnSale === 1,
  hasPublicPage: row.hasPublicPage === 1,
  page: row.mayHavePage ? presentPage(row) : null,
});

export function listSoldProjects(
  db: Db,
  caller: Affiliated,
  query: SoldProjectsQuery,
): Promise<Page<SoldProject>> {
  const projects = projectsFor(db, caller)
    .where('isOnSale', 'in', query.onSale ? [1] : [0, 1])
    .where(allOf(wordsOf(query.q ?? '').map((word) => containsText('projects.searchName', word))))
    .orderBy('isOnSale', 'desc')
    .orderBy('projects.searchName')
    .orderBy('projects.id');
  return readPage(projects, query, present);
}

/** Its version is 0 if the firm has no terms for it. */
export async function findProjectToSell(
  db: Db,
  caller: Affiliated,
  id: number,
  missing: HttpError = badField('projectId', 'Choose one of the projects that your firm sells.'),
): Promise<SoldProject> {
  return present(
    await projectsFor(db, caller)
      .where('projects.id', '=', id)
      .executeTakeFirstOrThrow(() => missing),
  );
}

const termColumns = ({ feePercent, feeSteps, paymentPlan, isOnSale }: SoldProjectChange) => ({
  feePercent,
  feeSteps: JSON.stringify(feeSteps),
  paymentPlan: JSON.stringify(paymentPlan),
  isOnSale: flag(isOnSale),
});

export async function addSoldProject(
  trx: Db,
  caller: Affiliated,
  input: SoldProjectInput,
): Promise<number> {
  const projectId = input.projectId
    ? (await findProjectToSell(trx, caller, input.projectId)).id
    : await insertKeptProject(trx, caller, input);
  await trx
    .insertInto('projectTerms')
    .values({ bookId: bookOf(caller), projectId, ...termColumns(input), version: 1 })
    .onConflict((conflict) => conflict.doNothing())
    .returning('projectId')
    .executeTakeFirstOrThrow(() =>
      fieldConflict('projectId', 'This project is already in your list.'),
    );
  return projectId;
}

/** Gives the project as it was. */
async function writeTerms(
  trx: Db,
  caller: Affiliated,
  id: number,
  change: { version?: number },
  columns: Partial<ProjectTermsTable>,
): Promise<SoldProject> {
  const project = await findProjectToSell(trx, caller, id, notFound('Project'));
  if (project.version === 0) throw notFound('Project');
  const version = change.version ?? project.version;
  await trx
    .updateTable('projectTerms')
    .set({ ...columns, version: version + 1 })
    .where((eb) => eb.and({ bookId: bookOf(caller), projectId: id, version }))
    .returning('projectId')
    .executeTakeFirstOrThrow(() =>
      new HttpError(409, 'This project has changed since you opened it.').withCode('stale-version'),
    );
  return project;
}

/** Deals that exist keep their terms. */
export async function changeSoldProject(
  trx: Db,
  caller: Affiliated,
  id: number,
  change: SoldProjectChange,
): Promise<void> {
  const { isOwn } = await writeTerms(trx, caller, id, change, termColumns(change));
  if (isOwn) await renameKeptProject(trx, caller, id, change);
}

export async function changeProjectPage(
  trx: Db,
  caller: Affiliated,
  id: number,
  change: ProjectPageInput,
): Promise<void> {
  const { page } = await writeTerms(trx, caller, id, change, {});
  if (!page)
    throw new HttpError(403, 'Only the firm whose website this is can show a project of its own.');
  await savePage(trx, id, change);
}

/** All that the public may know of a firm's terms. */
export async function buyersPlanOf(
  db: Db,
  bookId: number,
  projectId: number,
): Promise<SoldProject['paymentPlan']> {
  const terms = await db
    .selectFrom('projectTerms')
    .select('paymentPlan')
    .where((eb) => eb.and({ bookId, projectId }))
    .executeTakeFirst();
  return JSON.parse(terms?.paymentPlan ?? '[]');
}

/** For a firm's export. */
export async function projectsSoldBy(db: Db, firmId: number): Promise<SoldProject[]> {
  return (
    await projectsFor(db, { id: firmId, roleId: ROLE.agency })
      .where('isOnSale', 'is not', null)
      .orderBy('projects.id')
      .execute()
  ).map(present);
}
