import { submittedState } from '@agent-panel/domain/listings';
import type { Insertable } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { ContentColumns } from './listing-columns';
import type { ReferenceColumns } from './listing-references';
import type { ListingsTable } from './listings-table';

export type Agent = Pick<Caller, 'id' | 'agencyId'>;

export type SubmittedColumns = Omit<
  Insertable<ListingsTable>,
  keyof ContentColumns | keyof ReferenceColumns
>;

/** What the server sets on a listing that an agent has just submitted. */
export function submittedColumns(agent: Agent, projectId: number | null): SubmittedColumns {
  const now = new Date().toISOString();
  return {
    ...submittedState({ inProject: projectId !== null, now }),
    agentId: agent.id,
    agencyId: agent.agencyId,
    projectId,
    viewCount: 0,
    version: 1,
    createdAt: now,
    updatedAt: now,
  };
}
