import { categoriesOf, foldForSearch, LISTING_DEFAULTS, LISTING_STATUS } from '@agent-panel/domain';
import type { Db } from '../database/tables';
import { badField } from '../http/http-error';
import type { EstateRow } from '../listings/estate-columns';
import { cleanRichText } from '../listings/rich-text';
import type { ProjectRow } from './projects-table';

export async function findApprovedProject(db: Db, projectId: number): Promise<ProjectRow> {
  const project = await db
    .selectFrom('projects')
    .selectAll()
    .where('id', '=', projectId)
    .where('statusId', '=', LISTING_STATUS.public)
    .executeTakeFirst();
  if (!project)
    throw badField('projectIdOfThis', `Project ${projectId} does not exist or is not approved.`);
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
    areaId: project.areaId ?? LISTING_DEFAULTS.areaId,
    furnishingStatusId: project.furnishingStatusId ?? LISTING_DEFAULTS.furnishingStatusId,
    constructionStatusId: project.constructionStatusId ?? LISTING_DEFAULTS.constructionStatusId,
  };
}
