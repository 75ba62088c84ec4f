import { sql } from 'kysely';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { defineJob } from '../../platform/jobs/define-job';
import {
  audit,
  MANAGERS_NOTICES,
  nameOf,
  notifyManagers,
  readSettingsOf,
  takeNextOnDuty,
  type Parties,
} from '../firms';
import { notify } from '../notifications';
import { inquiryNotice } from './inquiry-notice';
import { moveLeads } from './move-leads';

/** New leads that one agent was given at one moment. */
interface Watch extends Parties {
  ids: number[];
  /** A lead is passed on once. If it waits again, the managers hear of it. */
  wasPassedOn?: boolean;
}

interface Waiting {
  id: number;
  name: string;
  propertyName: string;
  firmId: number | null;
}

async function stillWaiting(trx: Db, { agencyId, agentId, ids }: Watch): Promise<Waiting[]> {
  const waiting = [];
  for (const batch of inBatches(ids, 1000)) {
    // An update, so that an answer at this moment either comes first or waits.
    const rows = await trx
      .updateTable('inquiries')
      .set({ status: 'NEW' })
      .where('id', 'in', batch)
      .where((eb) => eb.and({ agencyId, agentId, status: 'NEW' }))
      .where('firstResponseAt', 'is', null)
      .returning(['id', 'name', 'propertyName', 'firmId'])
      .execute();
    waiting.push(...rows);
  }
  return waiting;
}

/** Says whether there was anyone to pass it to. */
async function passOn(
  trx: Db,
  { agencyId, agentId: from }: Watch,
  lead: Waiting,
): Promise<boolean> {
  const agentId = lead.firmId === null ? null : await takeNextOnDuty(trx, agencyId, from);
  if (agentId === null) return false;
  const { id, name, propertyName } = lead;
  await moveLeads(trx, sql`id = ${id}`, { agencyId, agentId });
  await notify(trx, agentId, inquiryNotice(id, propertyName || name, name));
  await audit(trx, agencyId, {
    kind: 'passed-on',
    actorId: null,
    memberId: from,
    leads: 1,
    to: await nameOf(trx, agentId),
  });
  await watchForAnswer(trx, { agencyId, agentId, ids: [id], wasPassedOn: true });
  return true;
}

export const unansweredLeads = defineJob<Watch>({
  name: 'unanswered-leads',
  title: 'Checking that a lead was answered',

  run: ({ db }, watch) =>
    db.transaction().execute(async (trx) => {
      const { agencyId, agentId, ids, wasPassedOn } = watch;
      const { answerMinutes, onUnanswered } = await readSettingsOf(trx, agencyId);
      const [first] = answerMinutes === null ? [] : await stillWaiting(trx, watch);
      if (!first) return;
      // A batch that a manager gave to one agent is not scattered over the team.
      const mayPass = onUnanswered === 'pass-on' && !wasPassedOn && ids.length === 1;
      if (mayPass && (await passOn(trx, watch, first))) return;

      await notifyManagers(trx, agencyId, {
        kind: MANAGERS_NOTICES.lead,
        title: 'A lead is still waiting for {{name}}',
        link: `?section=inquiries&agent=${agentId}&status=NEW`,
        subjectId: first.id,
        subjectName: await nameOf(trx, agentId),
        detail: first.name,
      });
    }),
});

/** Starts the firm's clock, if it has set a time. */
export async function watchForAnswer(trx: Db, watch: Watch): Promise<void> {
  const { answerMinutes } = await readSettingsOf(trx, watch.agencyId);
  if (answerMinutes !== null && watch.ids.length > 0)
    await unansweredLeads.queue(trx, watch, answerMinutes * 60_000);
}
