import type { Person as FoundPerson, PersonQuery } from '@agent-panel/validation/firms';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { reviewsSignedBy } from '../client-reviews';
import { complianceDocuments, withSuspicion } from '../compliance';
import { papersOfPayers } from '../deals';
import { leadsOfFirm } from '../leads';
import { filesOfFirm } from '../owners';
import { findWholePerson, isFromTheirTime, recordsOf, type WholePerson } from '../people';
import { aboutPeople } from '../tasks';
import { lockEnds } from './locked-files';

const MAX_SHOWN = 50;

/** Somebody who asks what a firm holds on them, or to be forgotten. */
export interface Subject extends WholePerson {
  firmId: number;
  ids: number[];
  names: string[];
  reviews: Awaited<ReturnType<typeof reviewsSignedBy>>;
  /** Which rows of these three tables are theirs, as a client or as an owner. */
  deals: Condition;
  documents: Condition;
  tasks: Condition;
  /** Without those on a deal of their home, which may name its client. */
  tasksToExport: Condition;
  papers: Awaited<ReturnType<typeof papersOfPayers>>;
  /** Those with money, an invoice, a match with a list or a report count too. */
  wonDeals: { id: number; reference: string }[];
}

/** Who has worked with them, though they may have been handed over since. */
async function pastAgents(
  db: Db,
  ids: number[],
  deals: Condition,
): Promise<{ agentId: number | null }[]> {
  return db
    .selectFrom('inquiryEvents')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .select('authorId as agentId')
    .where('personId', 'in', [0, ...ids])
    .union(db.selectFrom('deals').select('agentId').where(deals))
    .execute();
}

/** A task about somebody else stays theirs, whatever home it is also about. The site's own name no owner. */
function tasksAbout(ids: number[], deals: Condition): Pick<Subject, 'tasks' | 'tasksToExport'> {
  const leads = sql`select id from inquiries where "personId" in (${sql.join([0, ...ids])})`;
  const namesNobody = sql`tasks."personId" is null and tasks."inquiryId" is null`;
  const asClient = sql`(${aboutPeople(ids)}
    or (${namesNobody} and "dealId" in (select id from deals where deals."inquiryId" in (${leads}))))`;
  const asOwner = sql`${namesNobody} and key is null
    and (${isFromTheirTime('tasks', ids)} or "dealId" in (select id from deals where ${deals}))`;
  return {
    tasks: sql`(${asClient} or (${asOwner}))`,
    tasksToExport: sql`(${asClient} or (${asOwner} and "dealId" is null))`,
  };
}

async function readSubject(db: Db, firmId: number, query: PersonQuery): Promise<Subject> {
  const whole = await findWholePerson(db, firmId, query);
  const ids = whole.people.map(({ id }) => id);
  const theirs = (table: string): Condition => sql`(
    ${sql.ref(`${table}.inquiryId`)} in (select id from inquiries where "personId" in (${sql.join([0, ...ids])}))
    or ${isFromTheirTime(table, ids)})`;
  const deals: Condition = sql`(${theirs('deals')} or deals."ownerId" in (${sql.join([0, ...ids])}))`;
  const agentIds = [
    ...whole.people,
    ...(await recordsOf(db, ids)),
    ...(await pastAgents(db, ids, deals)),
  ].flatMap(({ agentId }) => agentId ?? []);
  const papers = await papersOfPayers(db, { ids, deals });
  const names = whole.people.flatMap(({ name, otherNames }) => [name, ...otherNames]);
  return {
    ...{ ...whole, firmId, ids, names, papers },
    reviews: await reviewsSignedBy(db, names, [...new Set(agentIds)]),
    deals,
    documents: sql`(${theirs('documents')} or ${complianceDocuments({ ids, deals })})`,
    ...tasksAbout(ids, deals),
    wonDeals: await db
      .selectFrom('deals')
      .select(['id', 'reference'])
      .where(
        sql<boolean>`(${deals} and (stage = 'won' or "hasMoney" = 1)) or ${withSuspicion({ ids, deals })} or id in (${sql.join([0, ...papers.invoices.map(({ dealId }) => dealId)])})`,
      )
      .execute(),
  };
}

/** One person's request must not reach another who shares their phone or email. */
export async function requireOneSubject(
  db: Db,
  firmId: number,
  query: PersonQuery,
): Promise<Subject> {
  const subject = await readSubject(db, firmId, query);
  if (subject.isAmbiguous)
    throw new HttpError(409, 'Different people have had this phone or email. Choose one of them.');
  return subject;
}

export async function findPerson(db: Db, firmId: number, query: PersonQuery): Promise<FoundPerson> {
  const { people, isAmbiguous, ids, reviews, wonDeals } = await readSubject(db, firmId, query);
  const leads = await readPage(
    leadsOfFirm(db, firmId, ids).orderBy('id', 'desc'),
    { page: 0, size: MAX_SHOWN },
    (row) => row,
  );
  const owns = [];
  for await (const files of filesOfFirm(db, firmId, ids)) owns.push(...files);
  return {
    ...{ people, isAmbiguous, reviews },
    total: leads.totalElements,
    leads: leads.content,
    lockedUntil: wonDeals.length > 0 ? lockEnds() : null,
    ...(owns.length > 0 && { owns }),
  };
}
