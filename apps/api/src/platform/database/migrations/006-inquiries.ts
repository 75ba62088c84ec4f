import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const inquiries: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'inquiries', isPostgres)
    .addColumn('agentId', 'integer', requiredReference('accounts.id'))
    .addColumn('agencyId', 'integer', (column) => column.references('accounts.id'))
    .addColumn('developerId', 'integer', (column) => column.references('accounts.id'))
    .addColumn('propertyId', 'integer', (column) =>
      column.references('listings.id').onDelete('set null'),
    )
    .addColumn('projectId', 'integer', (column) =>
      column.references('projects.id').onDelete('set null'),
    )
    .addColumn('status', 'text', required)
    .addColumn('createdAt', 'text', required)
    .addColumn('searchName', 'text', required)
    .addColumn('searchProperty', 'text', required)
    .addColumn('searchPhone', 'text', required)
    .addColumn('searchText', 'text', required)
    .addColumn('propertyName', 'text', required)
    .addColumn('propertyImageURL', 'text')
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('message', 'text', required)
    .addColumn('note', 'text')
    .execute();

  const index = (name: string, columns: string[]): Promise<void> =>
    db.schema.createIndex(name).on('inquiries').columns(columns).execute();
  for (const owner of ['agentId', 'agencyId', 'developerId']) {
    await index(`inquiries_${owner}_status`, [owner, 'status']);
    await index(`inquiries_${owner}_createdAt`, [owner, 'createdAt', 'id']);
  }
  await index('inquiriesByProperty', ['propertyId']);
};
