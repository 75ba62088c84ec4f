import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const deals: Migration = async (db, isPostgres) => {
  let table = numberedTable(db, 'deals', isPostgres)
    .addColumn('agentId', 'integer', requiredReference('accounts.id'))
    .addColumn('agencyId', 'integer')
    .addColumn('firmId', 'integer')
    .addColumn('listingId', 'integer', (column) =>
      column.references('listings.id').onDelete('set null'),
    )
    .addColumn('inquiryId', 'integer', (column) =>
      column.references('inquiries.id').onDelete('set null'),
    )
    .addColumn('isRental', 'integer', required)
    .addColumn('minimumFee', 'double precision')
    .addColumn('version', 'integer', required);
  for (const name of ['listingName', 'reference', 'searchText', 'stage', 'createdAt', 'updatedAt'])
    table = table.addColumn(name, 'text', required);
  for (const name of ['source', 'coBrokerName', 'lostReason', 'closedAt', 'closedOn', 'paidOn'])
    table = table.addColumn(name, 'text');
  for (const name of ['price', 'feePercent', 'vatPercent', 'coBrokerPercent', 'agentPercent'])
    table = table.addColumn(name, 'double precision', required);
  for (const name of ['feeFils', 'vatFils', 'coBrokerFils', 'agentFils', 'firmFils'])
    table = table.addColumn(name, 'bigint', required);
  await table.execute();

  await numberedTable(db, 'offers', isPostgres)
    .addColumn('dealId', 'integer', (column) =>
      column.notNull().references('deals.id').onDelete('cascade'),
    )
    .addColumn('party', 'text', required)
    .addColumn('amount', 'double precision', required)
    .addColumn('note', 'text')
    .addColumn('createdAt', 'text', required)
    .execute();

  await db.schema
    .createTable('commissionDefaults')
    .addColumn('accountId', 'integer', (column) => column.primaryKey().references('accounts.id'))
    .addColumn('salePercent', 'double precision', required)
    .addColumn('rentPercent', 'double precision', required)
    .addColumn('minimumRentFee', 'double precision')
    .addColumn('vatPercent', 'double precision', required)
    .addColumn('agentPercent', 'double precision', required)
    .execute();

  for (const [name, on, columns] of [
    ['dealsByAgent', 'deals', ['agentId', 'stage']],
    ['dealsByAgency', 'deals', ['agencyId', 'stage']],
    ['dealsByListing', 'deals', ['listingId']],
    ['dealsByLead', 'deals', ['inquiryId']],
    ['offersByDeal', 'offers', ['dealId']],
  ] as const)
    await db.schema
      .createIndex(name)
      .on(on)
      .columns([...columns])
      .execute();
};
