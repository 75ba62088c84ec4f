import { foldForSearch } from '@agent-panel/domain/core';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import type {
  DiaryEntry,
  DiaryQuery,
  Inquiry,
  OutcomeInput,
  Viewing,
} from '@agent-panel/validation/leads';
import { parseDigits } from 'libphonenumber-js';
import { flag, type Db } from '../../platform/database/tables';
import { badField, HttpError } from '../../platform/http/http-error';
import { findHeldLead, heldBy } from './held-leads';
import { changing } from './inquiry-changes';
import type { InquiryOwner } from './inquiry-scope';
import type { Act } from './timeline';
import { findViewing } from './viewing-store';

export const MAX_IN_DIARY = 1000;
const MINUTE_MS = 60_000;
/** The end of a phone number, which is the same however it is dialled. */
const LINE_DIGITS = 7;

const endOf = ({ startsAt, minutes }: Pick<Viewing, 'startsAt' | 'minutes'>): string =>
  new Date(Date.parse(startsAt) + minutes * MINUTE_MS).toISOString();

/** The viewings that take up any of the period, in order. One that ends as another starts does not overlap it. */
export async function readDiary(
  db: Db,
  owner: InquiryOwner,
  { from, until, agentOf }: DiaryQuery,
): Promise<DiaryEntry[]> {
  const lead = agentOf ? await findHeldLead(db, owner, agentOf) : null;
  const rows = await db
    .selectFrom('viewings')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .innerJoin('accounts', 'accounts.id', 'inquiries.agentId')
    .selectAll('viewings')
    .select([
      'inquiries.name',
      'inquiries.phone',
      'inquiries.agentId',
      'accounts.name as agentName',
    ])
    .where(heldBy(owner))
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
    overlaps: viewings.some(
      (other) =>
        other !== viewing &&
        other.agentId === viewing.agentId &&
        other.startsAt < viewing.endsAt &&
        other.endsAt > viewing.startsAt,
    ),
  }));
}

function namesClient(text: string, { name, phone, email }: Inquiry): boolean {
  const words = (typed: string): string =>
    ` ${foldForSearch(typed)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return (
    [name, email].some((part) => words(part).trim() !== '' && words(text).includes(words(part))) ||
    (phone !== '' && parseDigits(text).includes(parseDigits(phone).slice(-LINE_DIGITS)))
  );
}

export async function recordOutcome(
  db: Db,
  act: Act,
  id: number,
  input: OutcomeInput,
): Promise<void> {
  const { inquiryId } = await findViewing(db, act.by, id);
  await changing(db, act, inquiryId, async (trx, lead) => {
    if ((await findViewing(trx, act.by, id)).cancelledAt)
      throw new HttpError(409, 'This viewing has been cancelled.').withCode('wrong-state');
    if (input.isShared && namesClient(input.feedback ?? '', lead))
      throw badField(
        'feedback',
        "Take out the client's name, phone and email, or do not share this.",
      );
    await trx
      .updateTable('viewings')
      .set({ ...input, isShared: flag(input.isShared) })
      .where('id', '=', id)
      .execute();
  });
}
