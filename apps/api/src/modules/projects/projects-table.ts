import type { Generated, Selectable } from 'kysely';
import type { EstateColumns, RevisionColumns } from '../estates';

export interface ProjectsTable extends EstateColumns, RevisionColumns {
  developerId: number;
  /** JSON: `MediaItem[]`. */
  media: Generated<string>;
  revisionSearchName: string | null;
  rejectionReason: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    projects: ProjectsTable;
  }
}

export type ProjectRow = Selectable<ProjectsTable>;
