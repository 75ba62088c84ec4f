import { LISTING_DEFAULTS } from '@agent-panel/domain';
import type { ImportProject } from '@agent-panel/validation/import';
import type { Db } from '../database/tables';
import { inheritedColumns, takesUnits } from '../projects/inheritance';
import type { ProjectRow } from '../projects/projects-table';
import { toValues } from './listing-values';

export function approvedProjects(db: Db): Promise<ProjectRow[]> {
  return db.selectFrom('projects').selectAll().where(takesUnits).orderBy('id').execute();
}

export function presentImportProject(project: ProjectRow): ImportProject {
  return {
    id: project.id,
    name: project.name,
    defaultSaleTypeId: project.saleTypeId ?? LISTING_DEFAULTS.saleTypeId,
    inherited: toValues(inheritedColumns(project)),
  };
}
