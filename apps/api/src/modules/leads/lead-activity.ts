import type { Inquiry, InquiryActivity } from '@agent-panel/validation/leads';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { colleagueWith } from './colleagues-client';
import { listingOf } from './inquiry-listing';
import { otherLeadsOfPerson } from './same-contact';
import { readTimeline } from './timeline';
import { viewingsOf } from './viewing-store';

export async function readActivity(
  db: Db,
  caller: Caller,
  inquiry: Inquiry,
): Promise<InquiryActivity> {
  const { personId } = await db
    .selectFrom('inquiries')
    .select('personId')
    .where('id', '=', inquiry.id)
    .executeTakeFirstOrThrow();
  return {
    listing: await listingOf(db, caller, inquiry),
    timeline: await readTimeline(db, caller, inquiry.id),
    viewings: await viewingsOf(db, caller, inquiry.id),
    sameContact: await otherLeadsOfPerson(db, caller, inquiry.id),
    colleague: await colleagueWith(db, caller, personId, inquiry.agentId),
  };
}
