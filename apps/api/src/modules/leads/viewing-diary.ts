import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import type { DiaryEntry, DiaryQuery, OutcomeInput, Viewing } from '@agent-panel/validation/leads';
import { flag, type Db } from '../../platform/database/tables';
import { badField, HttpError } from '../../platform/http/http-error';
import { asFlag, privateDetailsSeenBy } from '../listings';
import { aliasesOf, hideClient, mayBeContacted } from '../people';
import { findHeldLead } from './held-leads';
import { changing } from './inquiry-changes';
import { leadWorkedBy, type InquiryOwner } from './inquiry-scope';
import type { Act } from './timeline';
import { findViewing } from './viewing-store';

export const MAX_IN_DIARY = 1000;
const MINUTE_MS = 60_000;

const endOf = ({ startsAt, minutes }: Pick<Viewing, 'startsAt' | 'minutes'>): string =>
  new Date(Date.parse(startsAt) + minutes * MINUTE_MS).toISOString();

/** The viewings that take up any of the period, in order. One that ends as another starts does not overlap it. */
export async function readDiary(
  db: Db,
  owner: InquiryOwner,
  { from, until, agentOf }: DiaryQuery,
  onlyOwn = false,
): Promise<DiaryEntry[]> {
  const lead = agentOf ? await findHeldLead(db, owner, agentOf) : null;
  const rows = await db
    .selectFrom('viewings')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .innerJoin('accounts', 'accounts.id', 'inquiries.agentId')
    .leftJoin('listings', 'listings.id', 'viewings.listingId')
    .leftJoin('accounts as lister', (join) =>
      join.onRef('lister.id', '=', 'listings.agentId').on('lister.id', '!=', owner.id),
    )
    .leftJoin('privateDetails', (join) =>
      join.onRef('privateDetails.listingId', '=', 'listings.id').on(privateDetailsSeenBy(owner)),
    )
    .selectAll('viewings')
    .select(['privateDetails.unitNumber', 'privateDetails.keys', 'lister.name as listingAgentName'])
    .select(['listings.latitude', 'listings.longitude', 'listings.address'])
    .select(asFlag(mayBeContacted('inquiries.personId')).as('mayContact'))
    .$if(onlyOwn, (all) => all.where('inquiries.agentId', '=', owner.id))
    .select([
      'inquiries.name',
      'inquiries.phone',
      'inquiries.agentId',
      'accounts.name as agentName',
    ])
    .where(leadWorkedBy(owner))
    .where((eb) => eb.and(lead ? [eb('inquiries.agentId', '=', lead.agentId)] : []))
    .where('cancelledAt', 'is', null)
    .where('startsAt', '>', endOf({ startsAt: from, minutes: -LEAD_LIMITS.longestViewing }))
    .where('startsAt', '<', until)
    .orderBy('startsAt')
    .orderBy('viewings.id')
    .limit(MAX_IN_DIARY)
    .execute();

  const viewings = rows
    .map((row) => ({ ...row, endsAt: endOf(row) }))
    .filter(({ endsAt }) => endsAt > from);
  return viewings.map((viewing) => ({
    ...viewing,
    isShared: viewing.isShared === 1,
    doNotContact: viewing.mayContact === 0,
    destination:
      viewing.latitude === null
        ? viewing.address || viewing.place
        : `${viewing.latitude},${viewing.longitude}`,
    overlaps: viewings.some(
      (other) =>
        other !== viewing &&
        other.agentId === viewing.agentId &&
        other.startsAt < viewing.endsAt &&
        other.endsAt > viewing.startsAt,
    ),
  }));
}

export async function recordOutcome(
  db: Db,
  act: Act,
  id: number,
  input: OutcomeInput,
): Promise<void> {
  const { inquiryId } = await findViewing(db, act.by, id);
  await changing(db, act, inquiryId, async (trx) => {
    const client = await aliasesOf(trx, await findHeldLead(trx, act.by, inquiryId));
    if ((await findViewing(trx, act.by, id)).cancelledAt)
      throw new HttpError(409, 'This viewing has been cancelled.').withCode('wrong-state');
    if (input.isShared && input.feedback && hideClient(input.feedback, client) !== input.feedback)
      throw badField(
        'feedback',
        "Take out the client's name, phone and email, or do not share this.",
      );
    await trx
      .updateTable('viewings')
      .set({ ...input, isShared: flag(input.isShared), updatedAt: act.at.toISOString() })
      .where('id', '=', id)
      .execute();
  });
}
