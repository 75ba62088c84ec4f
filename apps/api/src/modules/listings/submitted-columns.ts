import { submittedState } from '@agent-panel/domain/listings';
import type { Insertable } from 'kysely';
import type { Owners } from '../firms';
import type { ContentColumns } from './listing-columns';
import type { ReferenceColumns } from './listing-references';
import type { ListingsTable } from './listings-table';

export type SubmittedColumns = Omit<
  Insertable<ListingsTable>,
  keyof ContentColumns | keyof ReferenceColumns
>;

/** What the server sets on a listing that an agent has just submitted. */
export function submittedColumns(
  { agentId, agencyId, firmId }: Owners,
  projectId: number | null,
): SubmittedColumns {
  const now = new Date().toISOString();
  return {
    ...submittedState({ inProject: projectId !== null, now }),
    agentId,
    agencyId,
    firmId,
    projectId,
    viewCount: 0,
    version: 1,
    createdAt: now,
    updatedAt: now,
  };
}
