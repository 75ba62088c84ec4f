import { LEAD_LIMITS, type ContactOutcome, type TimelineKind } from '@agent-panel/domain/leads';
import type { TimelineEntry } from '@agent-panel/validation/leads';
import type { FastifyRequest } from 'fastify';
import type { Generated } from 'kysely';
import { callerOf } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { readsEvent, type InquiryOwner } from './inquiry-scope';

export interface InquiryEventsTable {
  id: Generated<number>;
  inquiryId: number;
  kind: TimelineKind;
  value: string | null;
  replaced: string | null;
  outcome: ContactOutcome | null;
  /** Who lost or missed the lead, and who was given it. Null for the queue. */
  fromId: number | null;
  toId: number | null;
  /** This and the time are null for a note that is older than the timeline. */
  authorId: number | null;
  createdAt: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    inquiryEvents: InquiryEventsTable;
  }
}

/** Who changes an inquiry, and when. */
export interface Act {
  by: InquiryOwner;
  at: Date;
}

export const actOf = (request: FastifyRequest): Act => ({ by: callerOf(request), at: new Date() });

export async function addToTimeline(
  db: Db,
  { by, at }: Act,
  entry: Pick<InquiryEventsTable, 'inquiryId' | 'kind' | 'value'> & {
    replaced?: string;
    outcome?: ContactOutcome;
  },
): Promise<void> {
  await db
    .insertInto('inquiryEvents')
    .values({ ...entry, authorId: by.id, createdAt: at.toISOString() })
    .execute();
}

export function readTimeline(
  db: Db,
  reader: InquiryOwner,
  inquiryId: number,
): Promise<TimelineEntry[]> {
  return db
    .selectFrom('inquiryEvents')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .leftJoin('accounts', 'accounts.id', 'authorId')
    .select(['inquiryEvents.id', 'kind', 'value', 'replaced', 'inquiryEvents.createdAt'])
    .leftJoin('accounts as loser', 'loser.id', 'fromId')
    .leftJoin('accounts as receiver', 'receiver.id', 'toId')
    .select([
      'outcome',
      'accounts.name as authorName',
      'loser.name as fromName',
      'receiver.name as toName',
    ])
    .where('inquiryId', '=', inquiryId)
    .where(readsEvent(reader))
    .orderBy('inquiryEvents.id', 'desc')
    .limit(LEAD_LIMITS.timelineEntries)
    .execute();
}
