import type { ListingStatusId } from '@agent-panel/domain';
import type { Generated, Selectable } from 'kysely';
import type { EstateColumns } from '../listings/estate-columns';

export interface ProjectsTable extends EstateColumns {
  developerId: number;
  /** JSON: `MediaItem[]`. */
  media: Generated<string>;
  /** JSON: `ProjectContent`. An edit of an approved project waits here until an admin approves it. */
  revision: string | null;
  revisionSearchName: string | null;
  revisionStatusId: ListingStatusId | null;
  rejectionReason: string | null;
}

export type ProjectRow = Selectable<ProjectsTable>;

/** What a developer writes. The server owns the other columns. */
export type ProjectContent = Omit<
  EstateColumns,
  'id' | 'statusId' | 'version' | 'createdAt' | 'updatedAt'
> & { media: string };
