import { unitKind } from '@agent-panel/domain/listings';
import type { ImportProject } from '@agent-panel/validation/import';
import type { Db } from '../../platform/database/tables';
import { inheritedColumns, reviewsUnits, type ProjectRow } from '../projects';
import { toValues } from './listing-values';

export function approvedProjects(db: Db): Promise<ProjectRow[]> {
  return db.selectFrom('projects').selectAll().where(reviewsUnits).orderBy('id').execute();
}

export function presentImportProject(project: ProjectRow): ImportProject {
  return {
    id: project.id,
    name: project.name,
    isWithdrawn: project.withdrawnBy !== null,
    defaultSaleTypeId: unitKind(project).saleTypeId,
    inherited: toValues(inheritedColumns(project)),
  };
}
