import type { ProjectSubmission } from '@agent-panel/validation/listings';
import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../../platform/database/tables';
import type { EstateColumns, RevisionColumns } from '../estates';

export interface ProjectsTable extends EstateColumns, RevisionColumns {
  /** The account that keeps it: its developer's, or else the same as `keeperId`. */
  developerId: number;
  /** The firm, or the agent in none, that keeps it for a developer who has no account. Nobody else sees it, but for its public page. */
  keeperId: Generated<number | null>;
  /** Set with `keeperId`. */
  developerName: Generated<string | null>;
  /** Whether its keeper wants it to have a public page, which shows the permit. */
  isShown: Generated<Flag>;
  permitNumber: Generated<string | null>;
  withdrawnBy: Generated<ProjectSubmission['withdrawnBy']>;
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
