import type { ListingStatusId } from '@agent-panel/domain/listings';
import type { Generated, Selectable } from 'kysely';
import type { EstateColumns } from '../estates';

export interface ProjectsTable extends EstateColumns {
  developerId: number;
  /** JSON: `MediaItem[]`. */
  media: Generated<string>;
  /** JSON: `EstateContent`. An edit of an approved project waits here until an admin approves it. */
  revision: string | null;
  revisionSearchName: string | null;
  revisionStatusId: ListingStatusId | null;
  rejectionReason: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    projects: ProjectsTable;
  }
}

export type ProjectRow = Selectable<ProjectsTable>;
