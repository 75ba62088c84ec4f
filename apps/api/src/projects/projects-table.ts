import type { Selectable } from 'kysely';
import type { EstateColumns } from '../listings/estate-columns';

export interface ProjectsTable extends EstateColumns {
  developerId: number;
}

export type ProjectRow = Selectable<ProjectsTable>;
