import { foldForSearch, ROLE } from '@agent-panel/domain/core';
import { isResponse, type InquiryStatus } from '@agent-panel/domain/leads';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { Inquiry } from '@agent-panel/validation/leads';
import { sql } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { setFollowUpTask } from '../tasks';
import { readInquiry } from './inquiry-queries';
import { leadSeenBy } from './inquiry-scope';
import { addToTimeline, type Act } from './timeline';

/** Reads an inquiry and holds its row, so that two people's changes reach the timeline in order. */
export function changing<Result>(
  db: Db,
  { by }: Act,
  id: number,
  change: (trx: Db, inquiry: Inquiry) => Promise<Result>,
): Promise<Result> {
  return atomically(db, async (trx) => {
    await trx
      .updateTable('inquiries')
      .set({ note: sql.ref('note') })
      .where('id', '=', id)
      .where(leadSeenBy(by))
      .execute();
    return change(trx, await readInquiry(trx, by, id));
  });
}

type Change = Partial<Pick<Inquiry, 'status' | 'note' | 'followUpAt'>>;

const KINDS = [
  ['note', 'note'],
  ['status', 'status'],
  ['followUpAt', 'follow-up'],
] as const;

/** Closing a lead ends its follow-up. Resolving it ends one that is due, and keeps one that is planned. */
function endsFollowUp({ followUpAt }: Inquiry, status: InquiryStatus, at: Date): boolean {
  const isDue = followUpAt !== null && dubaiDate(new Date(followUpAt)) <= dubaiDate(at);
  return status === 'CLOSED' || (status === 'RESOLVED' && isDue);
}

function followsFrom(inquiry: Inquiry, status: InquiryStatus, at: Date): Partial<Inquiry> {
  const isFirst = inquiry.status === 'NEW' && inquiry.firstResponseAt === null;
  return {
    ...(status !== inquiry.status && endsFollowUp(inquiry, status, at) && { followUpAt: null }),
    ...(isFirst && isResponse(status) && { firstResponseAt: at.toISOString() }),
  };
}

/** Each value that really changes becomes an entry of the timeline. So does a note that is said again. */
export function changeInquiry(db: Db, act: Act, id: number, change: Change): Promise<Inquiry> {
  return changing(db, act, id, async (trx, before) => {
    const after = {
      ...before,
      ...(change.status && followsFrom(before, change.status, act.at)),
      ...change,
    };
    const { status, note, followUpAt, firstResponseAt } = after;
    await trx
      .updateTable('inquiries')
      // A developer's note goes to the timeline alone, and replaces none of the firm's.
      .set({
        status,
        followUpAt,
        firstResponseAt,
        ...(act.by.roleId !== ROLE.developer && { note }),
      })
      .$if(Boolean(change.note), (update) =>
        update.set({
          searchNotes: sql`"searchNotes" || ${`${foldForSearch(change.note ?? '')}\n`}`,
        }),
      )
      .where('id', '=', id)
      .execute();
    if (change.status)
      await trx
        .updateTable('inquiries')
        .set({
          isUnreached: status === 'NEW' ? sql`case when "importId" is null then 1 else 0 end` : 0,
          pendingContact: null,
        })
        .where('id', '=', id)
        .execute();
    if (followUpAt !== before.followUpAt) await setFollowUpTask(trx, before, followUpAt);
    for (const [field, kind] of KINDS) {
      if (after[field] !== before[field] || (field === 'note' && change.note))
        await addToTimeline(trx, act, { inquiryId: id, kind, value: after[field] });
    }
    return change.status ? { ...after, pendingContact: null } : after;
  });
}

export function setHeat(db: Db, act: Act, id: number, heat: Inquiry['heat']): Promise<Inquiry> {
  return changing(db, act, id, async (trx, before) => {
    await trx.updateTable('inquiries').set({ heat }).where('id', '=', id).execute();
    return { ...before, heat };
  });
}
