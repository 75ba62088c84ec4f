import {
  NEEDS_PHONE_OR_EMAIL,
  type Inquiry,
  type LeadCorrection,
} from '@agent-panel/validation/leads';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { changing } from './inquiry-changes';
import { contactColumns, listingColumns } from './inquiry-columns';
import { chosenListing } from './inquiry-listing';
import { pointAtProject } from './inquiry-project';
import { readInquiry } from './inquiry-queries';
import { tellPerson } from './lead-person';
import { addToTimeline } from './timeline';

const SHOWN_FIELDS = ['name', 'phone', 'email', 'propertyName'] as const;

/** The timeline keeps what was replaced, so a wrong correction loses nothing. */
export function correctLead(
  db: Db,
  agent: Caller,
  id: number,
  correction: LeadCorrection,
): Promise<Inquiry> {
  const act = { by: agent, at: new Date() };
  return changing(db, act, id, async (trx, before) => {
    const {
      name = before.name,
      phone = before.phone,
      email = before.email,
      propertyId = before.propertyId,
    } = correction;
    const details = { name, phone, email, propertyId };
    if (!phone && !email && (correction.phone === null || correction.email === null))
      throw badField('phone', NEEDS_PHONE_OR_EMAIL);
    const { aboutProjectId = before.aboutProjectId } = correction;
    const isOtherProject = aboutProjectId !== before.aboutProjectId;
    const isMoved = isOtherProject || details.propertyId !== before.propertyId;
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
    if (isOtherProject) await pointAtProject(trx, agent, id, correction);
    await tellPerson(trx, id, before);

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
