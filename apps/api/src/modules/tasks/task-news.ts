import type { Affiliated } from '@agent-panel/domain/core';
import type { Db } from '../../platform/database/tables';
import { announcement } from '../../platform/modules/announcement';

export interface FollowUpChange {
  inquiryId: number;
  by: Affiliated;
  /** Null once it is done or deleted. */
  dueAt: string | null;
}

/** Someone is changing a lead's follow-up through its task. */
export const followUpChanged = announcement<FollowUpChange>();

export type SubjectField = 'contactId' | 'inquiryId' | 'listingId' | 'dealId';

/** Finds a record if the caller may work on it, and says which firm owns it. */
export type SubjectFinder = (
  db: Db,
  caller: Affiliated,
  id: number,
) => Promise<{ firmId: number | null } | undefined>;

export const subjectFinders = new Map<SubjectField, SubjectFinder>();

/** A module calls this in `prepare`, for the kind of record that it owns. */
export const allowTasksAbout = (field: SubjectField, find: SubjectFinder): void =>
  void subjectFinders.set(field, find);
