import {
  numberedTable,
  required,
  requiredReference,
  type Migration,
  type Table,
} from '../migration';

const estateColumns = (table: Table): Table =>
  table
    .addColumn('statusId', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('searchName', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('amount', 'double precision', required)
    .addColumn('landArea', 'double precision')
    .addColumn('roi', 'double precision')
    .addColumn('preHandoverPaymentPCT', 'double precision')
    .addColumn('completePCT', 'double precision')
    .addColumn('latitude', 'double precision')
    .addColumn('longitude', 'double precision')
    .addColumn('numOfBuildings', 'integer')
    .addColumn('numOfFloors', 'integer')
    .addColumn('numOfElevators', 'integer')
    .addColumn('numOfParking', 'integer')
    .addColumn('handoverQta', 'integer')
    .addColumn('areaId', 'integer')
    .addColumn('propertyTypeId', 'integer')
    .addColumn('propertyCategoryId', 'integer')
    .addColumn('saleTypeId', 'integer')
    .addColumn('furnishingStatusId', 'integer')
    .addColumn('constructionStatusId', 'integer')
    .addColumn('handoverDate', 'text')
    .addColumn('saleStartDate', 'text')
    .addColumn('ownerShip', 'text')
    .addColumn('mainImageURL', 'text')
    .addColumn('description', 'text')
    .addColumn('paymentPlanDetails', 'text')
    .addColumn('amenityIds', 'text', required)
    .addColumn('highlights', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('createdAt', 'text', required)
    .addColumn('updatedAt', 'text', required);

export const listings: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'projects', isPostgres)
    .addColumn('developerId', 'integer', requiredReference('accounts.id'))
    .$call(estateColumns)
    .execute();

  await numberedTable(db, 'listings', isPostgres)
    .addColumn('agentId', 'integer', requiredReference('accounts.id'))
    .addColumn('agencyId', 'integer', (column) => column.references('accounts.id'))
    .addColumn('projectId', 'integer', (column) => column.references('projects.id'))
    .addColumn('developerApprovalStatus', 'text', required)
    .$call(estateColumns)
    .addColumn('floorNumber', 'text')
    .addColumn('numOfRooms', 'integer')
    .addColumn('numOfBedrooms', 'integer')
    .addColumn('numOfBathrooms', 'integer')
    .addColumn('offeringTypeId', 'integer')
    .addColumn('floorPlanImageURL', 'text')
    .addColumn('layoutImageURL', 'text')
    .addColumn('addedOnDate', 'text')
    .addColumn('isSold', 'integer', required)
    .addColumn('isActive', 'integer', required)
    .addColumn('viewCount', 'integer', required)
    .addColumn('media', 'text', required)
    .addColumn('paymentPlans', 'text', required)
    .addColumn('approvedTime', 'text')
    .addColumn('developerApprovedTime', 'text')
    .addColumn('rejectedOrBlockReason', 'text')
    .addColumn('developerRejectReason', 'text')
    .addColumn('requestKey', 'text')
    .addUniqueConstraint('listingsByRequest', ['agentId', 'requestKey'])
    .execute();

  const index = (name: string, columns: string[]): Promise<void> =>
    db.schema.createIndex(name).on('listings').columns(columns).execute();
  // Covers an agent's counts and name search without reading the wide rows.
  await index('listingsByAgent', [
    'agentId',
    'statusId',
    'developerApprovalStatus',
    'id',
    'searchName',
  ]);
  await index('listingsByAgency', ['agencyId', 'statusId']);
  await index('listingsByProject', ['projectId', 'developerApprovalStatus']);
};
