import { unitKind } from '@agent-panel/domain/listings';
import type { ImportProject } from '@agent-panel/validation/import';
import type { Db } from '../../platform/database/tables';
import { inheritedColumns, takesUnits, type ProjectRow } from '../projects';
import { toValues } from './listing-values';

export function approvedProjects(db: Db): Promise<ProjectRow[]> {
  return db.selectFrom('projects').selectAll().where(takesUnits).orderBy('id').execute();
}

export function presentImportProject(project: ProjectRow): ImportProject {
  return {
    id: project.id,
    name: project.name,
    defaultSaleTypeId: unitKind(project).saleTypeId,
    inherited: toValues(inheritedColumns(project)),
  };
}
