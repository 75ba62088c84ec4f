import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { LockedFile } from '@agent-panel/validation/firms';
import dayjs from 'dayjs';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { sql, type Generated } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { HttpError, notFound } from '../../platform/http/http-error';
import { DAY_MS, defineJob } from '../../platform/jobs/define-job';
import type { Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { LOST_KEY } from '../../platform/database/secrets/lost-key';
import { secretsOf } from '../../platform/database/secrets/key-ring';
import type { Storage } from '../../platform/storage/open-storage';
import { complianceRecord } from '../compliance';
import { dealsOfFirm } from '../deals';
import { documentsWhere, lockDocuments, readDocumentFile, removeDocuments } from '../documents';
import type { Person } from '../people';

/** What the rules against money laundering make a firm keep of an erased party to a won deal. */
export interface LockedFilesTable extends Omit<LockedFile, 'id'> {
  id: Generated<number>;
  firmId: number;
  /** JSON: `Contents`. */
  sealed: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    lockedFiles: LockedFilesTable;
  }
}

interface Contents {
  people: Pick<Person, 'name' | 'phones' | 'emails' | 'nationality'>[];
  deals: object[];
  /** Their invoices and receipts. */
  papers: object;
  /** Their identity, rating and matches. */
  compliance: object;
  /** In the order of their rows' ids. */
  documents: { name: string }[];
}

interface Party {
  firmId: number;
  people: Person[];
  ids: number[];
  deals: Condition;
  documents: Condition;
  papers: object;
  wonDeals: { id: number; reference: string }[];
}

const purposeOf = (firmId: number): string => `locked-file/${firmId}`;

/** The years run from the end of the relationship, which is the erasure. */
export const lockEnds = (): string =>
  dayjs(dubaiDate(new Date())).add(CLIENT_LIMITS.lockedYears, 'year').format('YYYY-MM-DD');

/** Returns the last day of the lock. */
export async function lockFile(trx: Db, party: Party): Promise<string> {
  const { firmId, people, wonDeals } = party;
  const contents: Contents = {
    people: people.map(({ name, phones, emails, nationality }) => ({
      name,
      phones,
      emails,
      nationality,
    })),
    deals: [],
    papers: party.papers,
    compliance: await complianceRecord(trx, party),
    documents: await trx
      .selectFrom('documents')
      .select('name')
      .where(party.documents)
      .orderBy('id')
      .execute(),
  };
  for await (const deals of dealsOfFirm(
    trx,
    firmId,
    sql`deals.id in (${sql.join(wonDeals.map(({ id }) => id))})`,
  ))
    contents.deals.push(...deals);
  const { id, lockedUntil } = await trx
    .insertInto('lockedFiles')
    .values({
      firmId,
      references: wonDeals.map(({ reference }) => reference).join(', '),
      sealed: secretsOf(trx).seal(purposeOf(firmId), JSON.stringify(contents)),
      createdAt: new Date().toISOString(),
      lockedUntil: lockEnds(),
    })
    .returning(['id', 'lockedUntil'])
    .executeTakeFirstOrThrow();
  await lockDocuments(trx, party.documents, id);
  return lockedUntil;
}

export const listLockedFiles = (
  db: Db,
  firmId: number,
  paging: PageQuery,
): Promise<Page<LockedFile>> =>
  readPage(
    db.selectFrom('lockedFiles').selectAll().where('firmId', '=', firmId).orderBy('id', 'desc'),
    paging,
    (row) => row,
  );

/** As a zip file, for an inspection. */
export async function openLockedFile(
  { db, files }: Storage,
  key: { id: number; firmId: number },
): Promise<Buffer> {
  const { sealed } = await db
    .selectFrom('lockedFiles')
    .select('sealed')
    .where((eb) => eb.and(key))
    .executeTakeFirstOrThrow(() => notFound('Document'));
  const opened = secretsOf(db).unseal(purposeOf(key.firmId), sealed);
  if (opened === null) throw new HttpError(503, LOST_KEY);
  const { documents, ...record } = JSON.parse(opened) as Contents;
  const entries: Zippable = { 'record.json': strToU8(JSON.stringify(record, null, 2)) };
  const rows = await documentsWhere(db, sql`"lockedFileId" = ${key.id}`);
  for (const [index, row] of rows.reverse().entries()) {
    const bytes = await readDocumentFile({ db, files }, row);
    if (bytes) entries[`${index + 1}-${documents[index]?.name}`] = bytes;
  }
  return Buffer.from(zipSync(entries, { level: 0 }));
}

export const endLocks = defineJob<null>({
  name: 'end-locks',
  title: 'Removing locked files whose time is over',
  everyMs: DAY_MS,

  run: ({ db }) =>
    db.transaction().execute(async (trx) => {
      const isOver: Condition = sql`"lockedUntil" < ${dubaiDate(new Date())}`;
      await removeDocuments(
        trx,
        sql`"lockedFileId" in (select id from "lockedFiles" where ${isOver})`,
      );
      await trx.deleteFrom('lockedFiles').where(isOver).execute();
    }),
});
