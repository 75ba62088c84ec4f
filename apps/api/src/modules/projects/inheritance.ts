import { foldForSearch, phrase } from '@agent-panel/domain/core';
import { INHERITED_FIELDS, LISTING_STATUS, unitKind } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { cleanRichText, type EstateRow } from '../estates';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { ProjectRow } from './projects-table';

const hasReviewer: Condition = sql`projects."keeperId" is null and projects."developerId" in (select id from accounts where "isActive" = 1)`;

/** Approved, and with a developer who can still review its units. */
export const reviewsUnits: Condition = sql`(projects."statusId" = ${sql.lit(LISTING_STATUS.public)} and ${hasReviewer})`;

/** A withdrawn project keeps the units that it has. */
export const takesUnits: Condition = sql`(${reviewsUnits} and projects."withdrawnBy" is null)`;

export async function findApprovedProject(db: Db, projectId: number): Promise<ProjectRow> {
  const project = await db
    .selectFrom('projects')
    .innerJoin('accounts', 'accounts.id', 'projects.developerId')
    .selectAll('projects')
    .select('accounts.isActive as hasReviewer')
    .where('projects.id', '=', projectId)
    .where('statusId', '=', LISTING_STATUS.public)
    .where('keeperId', 'is', null)
    .executeTakeFirst();
  if (!project)
    throw badField(
      'projectIdOfThis',
      phrase('Project {{projectId}} does not exist or is not approved.', { projectId }),
    );
  if (!project.hasReviewer)
    throw badField(
      'projectIdOfThis',
      "This project's developer has been deactivated, so nobody can review a property in it.",
    );
  return project;
}

/** The columns that a listing takes from its project, whatever its agent sends. */
export function inheritedColumns(
  project: ProjectRow,
): Partial<Omit<EstateRow, 'id'> & { searchAddress: string }> {
  const paymentPlanDetails = cleanRichText(project.paymentPlanDetails);
  const values = { ...project, ...unitKind(project), paymentPlanDetails };
  return {
    ...Object.fromEntries(
      Object.values(INHERITED_FIELDS).map((column) => [column, values[column]]),
    ),
    searchAddress: foldForSearch(project.address),
  };
}
