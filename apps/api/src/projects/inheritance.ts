import { categoriesOf, foldForSearch, LISTING_DEFAULTS, LISTING_STATUS } from '@agent-panel/domain';
import { sql } from 'kysely';
import type { Db } from '../database/tables';
import { badField } from '../http/http-error';
import type { EstateRow } from '../listings/estate-columns';
import { cleanRichText } from '../listings/rich-text';
import type { Condition } from '../search/filter-to-sql';
import type { ProjectRow } from './projects-table';

const hasReviewer: Condition = sql`projects."developerId" in (select id from accounts where "isActive" = 1)`;

/** Approved, and with a developer who can still review its units. */
export const takesUnits: Condition = sql`(projects."statusId" = ${sql.lit(LISTING_STATUS.public)} and ${hasReviewer})`;

export async function findApprovedProject(db: Db, projectId: number): Promise<ProjectRow> {
  const project = await db
    .selectFrom('projects')
    .innerJoin('accounts', 'accounts.id', 'projects.developerId')
    .selectAll('projects')
    .select('accounts.isActive as hasReviewer')
    .where('projects.id', '=', projectId)
    .where('statusId', '=', LISTING_STATUS.public)
    .executeTakeFirst();
  if (!project)
    throw badField('projectIdOfThis', `Project ${projectId} does not exist or is not approved.`);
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
  const propertyTypeId = project.propertyTypeId ?? LISTING_DEFAULTS.propertyTypeId;
  return {
    address: project.address,
    searchAddress: foldForSearch(project.address),
    latitude: project.latitude,
    longitude: project.longitude,
    handoverDate: project.handoverDate,
    handoverQta: project.handoverQta,
    saleStartDate: project.saleStartDate,
    completePCT: project.completePCT,
    numOfBuildings: project.numOfBuildings,
    numOfFloors: project.numOfFloors,
    numOfParking: project.numOfParking,
    numOfElevators: project.numOfElevators,
    ownerShip: project.ownerShip,
    roi: project.roi,
    preHandoverPaymentPCT: project.preHandoverPaymentPCT,
    paymentPlanDetails: cleanRichText(project.paymentPlanDetails),
    amenityIds: project.amenityIds,
    propertyTypeId,
    propertyCategoryId: project.propertyCategoryId ?? categoriesOf(propertyTypeId)[0]?.id ?? null,
    areaId: project.areaId,
    furnishingStatusId: project.furnishingStatusId,
    constructionStatusId: project.constructionStatusId,
  };
}
