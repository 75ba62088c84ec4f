import type { ContactKind } from '@agent-panel/domain/leads';
import type { Db } from '../../platform/database/tables';
import { changeInquiry, changing } from './inquiry-changes';
import { addToTimeline, type Act } from './timeline';

/** Reaching out is a new lead's first response. Returns the lead's id. */
export function logContact(db: Db, act: Act, id: number, kind: ContactKind): Promise<number> {
  return changing(db, act, id, async (trx, { status }) => {
    await addToTimeline(trx, act, { inquiryId: id, kind, value: act.at.toISOString() });
    if (status === 'NEW') await changeInquiry(trx, act, id, { status: 'IN_PROGRESS' });
    return id;
  });
}
