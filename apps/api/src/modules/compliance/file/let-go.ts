import type { Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, dayAfter } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { scrubJob } from '../../../platform/jobs/scrub-job';
import type { Condition } from '../../../platform/search/filter-to-sql';
import { auditDeal, changingDeal, wrongStage } from '../../deals';
import { removeDocuments } from '../../documents';
import { finishTask } from '../../tasks';
import { identityLinks } from '../identity/identity-store';
import { requireKeeper } from '../keepers';
import { dealsOfPerson } from '../parties';
import { NOT_LET_GO } from '../screening/hits';
import { loadFile, writeFileRow } from './load-file';

const fiveYearsAgo = (): string =>
  dayAfter(dubaiDate(new Date()), -CLIENT_LIMITS.lockedYears * 12, 'month');

/** Closed over five years ago, and still kept. A lost or imported deal on which nothing was recorded has no file. */
export function isDue(): Condition {
  return sql`("closedOn" < ${fiveYearsAgo()} and ${NOT_LET_GO} and ((stage = 'won' and deals."importId" is null)
    or exists (select 1 from "dealFiles" where "dealId" = deals.id)
    or exists (select 1 from "screeningHits" where "dealId" = deals.id)))`;
}

/** Their identity is needed by no other deal's file, and they have made no inquiry since. */
async function isFinishedWith(trx: Db, personId: number): Promise<boolean> {
  const { rows } = await sql`
    select 1 from deals where ${dealsOfPerson(personId)} and ${NOT_LET_GO}
      and (stage <> 'lost' or exists (select 1 from "dealFiles" where "dealId" = deals.id))
    union all select 1 from inquiries where "personId" = ${personId}
      and "createdAt" > ${fiveYearsAgo()}
    limit 1`.execute(trx);
  return rows.length === 0;
}

/** Deletes the file for good. The deal keeps its figures. */
export function letGo(db: Db, caller: Affiliated, id: number): Promise<void> {
  return changingDeal(db, caller, { id }, async (trx, deal) => {
    requireKeeper(caller, deal);
    const { row, parties, keptUntil, hits } = await loadFile(trx, deal);
    if (row?.letGoAt) return;
    if (!keptUntil || keptUntil >= dubaiDate(new Date()))
      throw wrongStage("A deal's file is kept for five years after the deal has closed.");
    if (hits.some(({ state }) => state === 'open'))
      throw wrongStage('Decide its open matches first.');

    await removeDocuments(trx, sql`"dealId" = ${id}`);
    for (const table of ['fileItems', 'screeningHits', 'dealFiles'] as const)
      await trx.deleteFrom(table).where('dealId', '=', id).execute();
    await writeFileRow(trx, id, { letGoAt: new Date().toISOString() });
    if (row?.taskId) await finishTask(trx, row.taskId);
    for (const { personId } of parties) {
      if (personId === null || !(await isFinishedWith(trx, personId))) continue;
      await removeDocuments(trx, sql`"personId" = ${personId}`);
      await trx.deleteFrom('identities').where('personId', '=', personId).execute();
      await identityLinks.end(trx, [personId]);
    }
    await auditDeal(trx, caller, deal, 'file-let-go');
    await scrubJob.queue(trx, null);
  });
}
