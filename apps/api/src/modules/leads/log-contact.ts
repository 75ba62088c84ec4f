import { nextTry, type ContactKind, type ContactOutcome } from '@agent-panel/domain/leads';
import type { ContactInput, Inquiry } from '@agent-panel/validation/leads';
import { flag, type Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { readSettingsOf } from '../firms';
import { mayBeContacted } from '../people';
import { changeInquiry, changing } from './inquiry-changes';
import { addToTimeline, type Act } from './timeline';

/** An outcome completes the press that asked for it, or corrects the last, or is an entry of its own. */
async function recordContact(trx: Db, act: Act, lead: Inquiry, input: ContactInput): Promise<void> {
  const { outcome, corrects } = input;
  const kind: ContactKind = input.kind ?? lead.pendingContact ?? 'called';
  const last = await trx
    .selectFrom('inquiryEvents')
    .select(['id', 'outcome'])
    .where((eb) => eb.and({ inquiryId: lead.id, kind, authorId: act.by.id }))
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const isOpen = lead.pendingContact === kind && last?.outcome === null;
  if (outcome && last && (corrects || isOpen))
    await trx.updateTable('inquiryEvents').set({ outcome }).where('id', '=', last.id).execute();
  else
    await addToTimeline(trx, act, {
      inquiryId: lead.id,
      kind,
      value: act.at.toISOString(),
      outcome,
    });
}

/** The times of the unanswered tries since the last contact that had another outcome. */
async function unansweredTries(
  trx: Db,
  inquiryId: number,
): Promise<{ tries: Date[]; wasReached: boolean }> {
  const contacts = await trx
    .selectFrom('inquiryEvents')
    .select(['outcome', 'createdAt'])
    .where('inquiryId', '=', inquiryId)
    .where('outcome', 'is not', null)
    .orderBy('id')
    .execute();
  const reached = contacts.findLastIndex(({ outcome }) => outcome !== 'no-answer');
  return {
    tries: contacts.slice(reached + 1).map(({ createdAt }) => new Date(createdAt ?? 0)),
    wasReached: reached >= 0,
  };
}

/** Returns whether the lead belongs among the unreached: nobody has answered yet, or no retry is left to keep it in view. */
async function followOutcome(
  trx: Db,
  act: Act,
  lead: Inquiry,
  outcome: ContactOutcome,
  corrects: boolean,
): Promise<boolean> {
  const change = (to: Parameters<typeof changeInquiry>[3]): Promise<Inquiry> =>
    changeInquiry(trx, act, lead.id, to);
  if (outcome === 'not-interested' || outcome === 'wrong-number') {
    await change({ status: 'CLOSED' });
    return false;
  }
  const status =
    lead.status === 'NEW' || (corrects && lead.status === 'CLOSED') ? 'IN_PROGRESS' : lead.status;
  // A follow-up that the agent planned for later stays. A retry, or one that was due, has been done.
  const isDone =
    lead.lastOutcome === 'no-answer' || (lead.followUpAt ?? '') <= act.at.toISOString();
  const ending = isDone && { followUpAt: null };
  if (outcome === 'spoke') {
    await change({ status, ...ending });
    return false;
  }
  const { retryDays, workingHours } = await readSettingsOf(trx, lead.firmId ?? lead.agentId);
  const { tries, wasReached } = await unansweredTries(trx, lead.id);
  const next = nextTry(tries, retryDays, workingHours);
  await change({
    status,
    ...(next && status !== 'CLOSED' ? { followUpAt: next.toISOString() } : ending),
  });
  return status === 'IN_PROGRESS' && (!wasReached || !next);
}

/** Reaching out is a new lead's first response, but only an answer takes it off Today. Returns the lead's id. */
export function logContact(db: Db, act: Act, id: number, input: ContactInput): Promise<number> {
  return changing(db, act, id, async (trx, lead) => {
    const { kind, outcome, awaitsOutcome, corrects = false } = input;
    const stored = await trx
      .selectFrom('inquiries')
      .select('isUnreached')
      .where('id', '=', id)
      .$if(outcome === undefined || outcome === 'no-answer', (one) =>
        one.where(mayBeContacted('inquiries.personId')),
      )
      .executeTakeFirstOrThrow(() =>
        new HttpError(409, 'This person has asked not to be contacted.').withCode('wrong-state'),
      );
    await recordContact(trx, act, lead, input);

    const own = trx.updateTable('inquiries').where('id', '=', id);
    if (lead.status === 'NEW' && lead.firstResponseAt === null)
      await own.set({ firstResponseAt: act.at.toISOString() }).execute();
    if (outcome) {
      const isUnanswered = await followOutcome(trx, act, lead, outcome, corrects);
      await own.set({ lastOutcome: outcome, isUnreached: flag(isUnanswered) }).execute();
    } else if (awaitsOutcome) await own.set({ pendingContact: kind }).execute();
    else if (lead.status === 'NEW') {
      await changeInquiry(trx, act, id, { status: 'IN_PROGRESS' });
      if (kind !== 'emailed')
        await own.set({ isUnreached: stored.isUnreached, pendingContact: kind }).execute();
    }
    return id;
  });
}
