import type { Inquiry, LeadDetails } from '@agent-panel/validation/leads';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { changing } from './inquiry-changes';
import { contactColumns, listingColumns } from './inquiry-columns';
import { chosenListing } from './inquiry-listing';
import { readInquiry } from './inquiry-queries';
import { leadsDescribed } from './lead-news';
import { addToTimeline } from './timeline';

const SHOWN_FIELDS = ['name', 'phone', 'email', 'propertyName'] as const;

/** The timeline keeps what was replaced, so a wrong correction loses nothing. */
export function correctLead(
  db: Db,
  agent: Caller,
  id: number,
  details: LeadDetails,
): Promise<Inquiry> {
  const act = { by: agent, at: new Date() };
  return changing(db, act, id, async (trx, before) => {
    const isMoved = details.propertyId !== before.propertyId;
    await trx
      .updateTable('inquiries')
      .set({
        ...contactColumns(details, before.message),
        ...(isMoved && {
          ...listingColumns(await chosenListing(trx, agent, details.propertyId)),
          developerId: null,
        }),
      })
      .where('id', '=', id)
      .execute();
    await leadsDescribed.announce(trx, [id]);

    const after = await readInquiry(trx, agent, id);
    const changed = SHOWN_FIELDS.filter((field) => after[field] !== before[field]);
    if (isMoved || changed.length > 0) {
      await addToTimeline(trx, act, {
        inquiryId: id,
        kind: 'corrected',
        value: act.at.toISOString(),
        replaced: changed.flatMap((field) => before[field] || []).join('\n'),
      });
    }
    return after;
  });
}
