import { phrase } from '@agent-panel/domain/core';
import { randomUUID } from 'node:crypto';
import { LEAD_LIMITS, type ViewingOutcome } from '@agent-panel/domain/leads';
import type { Viewing, ViewingInput, ViewingRunInput } from '@agent-panel/validation/leads';
import type { Generated, Selectable } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db, Flag } from '../../platform/database/tables';
import { HttpError, notFound } from '../../platform/http/http-error';
import { changeInquiry, changing } from './inquiry-changes';
import { leadSeenBy, seesViewing, type InquiryOwner } from './inquiry-scope';
import { addToTimeline, type Act } from './timeline';
import { comingFirst } from './viewing-order';
import { tellUnitsAgent, unitNamed } from './viewing-unit';

export interface ViewingsTable extends Omit<Viewing, 'id'> {
  id: Generated<number>;
  /** With these two, a calendar replaces the event that it has instead of adding another. */
  uid: string;
  revision: number;
  updatedAt: string;
  outcome: ViewingOutcome | null;
  feedback: string | null;
  /** Whether the owner's report shows the two. */
  isShared: Generated<Flag>;
}

declare module '../../platform/database/tables' {
  interface Tables {
    viewings: ViewingsTable;
  }
}

export type ViewingRow = Selectable<ViewingsTable>;

export function viewingsOf(db: Db, reader: InquiryOwner, inquiryId: number): Promise<Viewing[]> {
  return db
    .selectFrom('viewings')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .selectAll('viewings')
    .where('inquiryId', '=', inquiryId)
    .where(seesViewing(reader))
    .orderBy(comingFirst())
    .orderBy('startsAt')
    .orderBy('viewings.id')
    .execute();
}

export function findViewing(db: Db, owner: InquiryOwner, id: number): Promise<ViewingRow> {
  return db
    .selectFrom('viewings')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .selectAll('viewings')
    .where('viewings.id', '=', id)
    .where(leadSeenBy(owner))
    .where(seesViewing(owner))
    .executeTakeFirstOrThrow(() => notFound('Viewing'));
}

/** Booking a viewing answers a new inquiry. */
export function bookViewing(
  db: Db,
  act: Act,
  inquiryId: number,
  input: ViewingInput,
): Promise<Viewing> {
  return changing(db, act, inquiryId, async (trx, { status, propertyId, propertyName }) => {
    if ((await viewingsOf(trx, act.by, inquiryId)).length >= LEAD_LIMITS.viewings)
      throw new HttpError(
        400,
        phrase('A lead can have at most {{viewings}} viewings.', {
          viewings: LEAD_LIMITS.viewings,
        }),
      );
    if (status === 'NEW') await changeInquiry(trx, act, inquiryId, { status: 'IN_PROGRESS' });
    await trx
      .updateTable('inquiries')
      .set({ isUnreached: 0 })
      .where('id', '=', inquiryId)
      .execute();
    await addToTimeline(trx, act, { inquiryId, kind: 'viewing-booked', value: input.startsAt });
    const viewing = await trx
      .insertInto('viewings')
      .values({
        ...input,
        ...(await unitNamed(trx, act.by, input, {
          listingId: propertyId,
          listingName: propertyName || null,
        })),
        inquiryId,
        uid: randomUUID(),
        revision: 0,
        updatedAt: act.at.toISOString(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await tellUnitsAgent(trx, act, viewing, 'booked');
    return viewing;
  });
}

/** One after the other, all or none. */
export function bookViewingRun(
  db: Db,
  act: Act,
  inquiryId: number,
  { startsAt, minutes, travelMinutes, listingIds }: ViewingRunInput,
): Promise<Viewing[]> {
  return atomically(db, async (trx) => {
    const booked = [];
    for (const [index, listingId] of [...new Set(listingIds)].entries()) {
      const start = new Date(Date.parse(startsAt) + index * (minutes + travelMinutes) * 60_000);
      booked.push(
        await bookViewing(trx, act, inquiryId, {
          startsAt: start.toISOString(),
          minutes,
          listingId,
          place: null,
        }),
      );
    }
    return booked;
  });
}

const NO_OUTCOME = { outcome: null, feedback: null, isShared: 0 } as const;

/** Another unit or a time still to come has no outcome yet. Another time in the past is a correction. */
const isAnotherOccasion = (before: Viewing, after: Viewing, now: Date): boolean =>
  after.listingId !== before.listingId ||
  (after.startsAt !== before.startsAt && after.startsAt > now.toISOString());

async function revise(
  db: Db,
  act: Act,
  id: number,
  change: ViewingInput | { cancelledAt: string },
): Promise<Viewing> {
  const { inquiryId } = await findViewing(db, act.by, id);
  return changing(db, act, inquiryId, async (trx) => {
    const before = await findViewing(trx, act.by, id);
    if (before.cancelledAt)
      throw new HttpError(409, 'This viewing has been cancelled.').withCode('wrong-state');
    const unit = 'cancelledAt' in change ? {} : await unitNamed(trx, act.by, change, before);
    const next = { ...before, ...change, ...unit };
    const isAnew = isAnotherOccasion(before, next, act.at);
    const after = await trx
      .updateTable('viewings')
      .set({
        ...change,
        ...unit,
        ...(isAnew && NO_OUTCOME),
        revision: before.revision + 1,
        updatedAt: act.at.toISOString(),
      })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    const replaced = (isAnew && before.feedback) || undefined;
    if (after.cancelledAt || after.startsAt !== before.startsAt || replaced) {
      const kind = after.cancelledAt ? 'viewing-cancelled' : 'viewing-moved';
      await addToTimeline(trx, act, { inquiryId, kind, value: after.startsAt, replaced });
    }
    if (after.cancelledAt || after.listingId !== before.listingId)
      await tellUnitsAgent(trx, act, before, 'cancelled');
    if (after.listingId !== before.listingId) await tellUnitsAgent(trx, act, after, 'booked');
    else if (after.startsAt !== before.startsAt) await tellUnitsAgent(trx, act, after, 'moved');
    return after;
  });
}

export function changeViewing(db: Db, act: Act, id: number, input: ViewingInput): Promise<Viewing> {
  return revise(db, act, id, input);
}

export function cancelViewing(db: Db, act: Act, id: number): Promise<Viewing> {
  return revise(db, act, id, { cancelledAt: act.at.toISOString() });
}
