import type { Db } from '../../platform/database/tables';
import type { FollowUpChange } from '../tasks';
import { changing } from './inquiry-changes';
import { leadWorkedBy, type InquiryOwner } from './inquiry-scope';
import { addToTimeline } from './timeline';

export const findLeadForTask = (
  db: Db,
  caller: InquiryOwner,
  id: number,
): Promise<{ firmId: number | null } | undefined> =>
  db
    .selectFrom('inquiries')
    .select('firmId')
    .where('id', '=', id)
    .where(leadWorkedBy(caller))
    .executeTakeFirst();

/** The lead keeps a copy of its follow-up's time, by which lists are filtered and sorted. */
export function copyFollowUp(db: Db, { inquiryId, by, dueAt }: FollowUpChange): Promise<void> {
  const act = { by, at: new Date() };
  return changing(db, act, inquiryId, async (trx, { followUpAt }) => {
    if (followUpAt === dueAt) return;
    await trx
      .updateTable('inquiries')
      .set({ followUpAt: dueAt })
      .where('id', '=', inquiryId)
      .execute();
    await addToTimeline(trx, act, { inquiryId, kind: 'follow-up', value: dueAt });
  });
}
