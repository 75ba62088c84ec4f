import { afterWorkingMinutes, statusesOf } from '@agent-panel/domain/leads';
import { sql, type Selectable } from 'kysely';
import { inBatches } from '../../../platform/database/in-batches';
import type { Db } from '../../../platform/database/tables';
import { defineJob } from '../../../platform/jobs/define-job';
import {
  audit,
  MANAGERS_NOTICES,
  nameOf,
  notifyManagers,
  readSettingsOf,
  type Parties,
} from '../../firms';
import { notify } from '../../notifications';
import { mayBeContacted } from '../../people';
import { takeTurnFor } from './choose-agent';
import type { InquiriesTable } from '../inquiries-table';
import { inquiryNotice } from '../inquiry-notice';
import { describeMoves, lostLeads, tellLosers } from './losses';
import { moveLeads } from '../move-leads';

/** New leads that one agent was given at one moment. */
interface Watch extends Parties {
  ids: number[];
  /** A lead is passed on once. If it waits again, the managers hear of it. */
  wasPassedOn?: boolean;
}

type Waiting = Selectable<InquiriesTable>;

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
      .where('importId', 'is', null)
      .where(mayBeContacted('inquiries.personId'))
      .returningAll()
      .execute();
    waiting.push(...rows);
  }
  return waiting;
}

/** It counts against the agent once, whoever answers the lead in the end. */
async function recordMisses(
  trx: Db,
  { agencyId, agentId }: Watch,
  leads: Waiting[],
): Promise<void> {
  if (agentId === agencyId) return;
  const now = new Date().toISOString();
  for (const batch of inBatches(leads, 1000))
    await sql`
      insert into "inquiryEvents" ("inquiryId", kind, value, "createdAt", "fromId")
      select id, 'missed', cast(${now} as text), cast(${now} as text), "agentId" from inquiries
      where id in (${sql.join(batch.map(({ id }) => id))}) and not exists (
        select 1 from "inquiryEvents" where "inquiryId" = inquiries.id and kind = 'missed' and "fromId" = ${agentId})`.execute(
      trx,
    );
}

/** A person's open leads with no listing stay together. Null if their agent is working on one of them. */
async function goingWith(
  trx: Db,
  { id, personId, propertyId, agentId }: Waiting,
): Promise<number[] | null> {
  if (personId === null || propertyId !== null) return [id];
  const open = await trx
    .selectFrom('inquiries')
    .select(['id', 'status', 'firstResponseAt'])
    .where((eb) => eb.and({ personId, agentId }))
    .where('propertyId', 'is', null)
    .where('status', 'in', statusesOf('PENDING'))
    .execute();
  const isUntouched = open.every((lead) => lead.status === 'NEW' && lead.firstResponseAt === null);
  return isUntouched ? open.map((lead) => lead.id) : null;
}

/** Says whether it could be passed on. */
async function passOn(
  trx: Db,
  { agencyId, agentId: from }: Watch,
  lead: Waiting,
): Promise<boolean> {
  const ids = lead.firmId === null ? null : await goingWith(trx, lead);
  const agentId = ids && (await takeTurnFor(trx, agencyId, lead, from));
  if (!ids || !agentId) return false;
  const { id, name, propertyName } = lead;
  const to = { agencyId, agentId };
  const losses = lostLeads(await moveLeads(trx, sql`id in (${sql.join(ids)})`, to, null));
  await notify(trx, agentId, inquiryNotice(id, propertyName || name, name));
  await tellLosers(trx, losses, to, null);
  await audit(trx, agencyId, {
    kind: 'passed-on',
    actorId: null,
    memberId: from,
    leads: losses.length,
    to: await nameOf(trx, agentId),
    moved: await describeMoves(trx, losses, to),
  });
  await watchForAnswer(trx, { ...to, ids, wasPassedOn: true });
  return true;
}

export const unansweredLeads = defineJob<Watch>({
  name: 'unanswered-leads',
  title: 'Checking that a lead was answered',

  run: ({ db }, watch) =>
    db.transaction().execute(async (trx) => {
      const { agencyId, agentId, ids, wasPassedOn } = watch;
      const { answerMinutes, onUnanswered } = await readSettingsOf(trx, agencyId);
      const waiting = answerMinutes === null ? [] : await stillWaiting(trx, watch);
      const [first] = waiting;
      if (!first) return;
      await recordMisses(trx, watch, waiting);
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

/** Starts the firm's clock, if it has set a time. It runs in the firm's working hours. */
export async function watchForAnswer(trx: Db, watch: Watch): Promise<void> {
  const { answerMinutes, workingHours } = await readSettingsOf(trx, watch.agencyId);
  if (answerMinutes === null || watch.ids.length === 0) return;
  const now = new Date();
  const due = afterWorkingMinutes(now, answerMinutes, workingHours);
  await unansweredLeads.queue(trx, watch, due.getTime() - now.getTime());
}
