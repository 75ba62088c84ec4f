import { sql, type ColumnDefinitionBuilder } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

const goesWith = (target: string) => (column: ColumnDefinitionBuilder) =>
  column.references(target).onDelete('cascade');

export const firmHistory: Migration = async (db, isPostgres) => {
  for (const column of ['titleDeedNumber', 'formANumber', 'serviceCharge'])
    await db.schema.alterTable('privateDetails').addColumn(column, 'text').execute();
  await db.schema
    .alterTable('leadImports')
    .addColumn('kind', 'text', (column) => column.notNull().defaultTo('leads'))
    .execute();
  for (const [table, column] of [
    ['requirements', 'importId'],
    ['deals', 'importId'],
    ['deals', 'importedVersion'],
  ] as const)
    await db.schema.alterTable(table).addColumn(column, 'integer').execute();

  await numberedTable(db, 'units', isPostgres)
    .addColumn('personId', 'integer', (column) => goesWith('people.id')(column.notNull()))
    .addColumn('listingId', 'integer', (column) =>
      column.references('listings.id').onDelete('set null'),
    )
    .addColumn('building', 'text', required)
    .addColumn('number', 'text')
    .addColumn('areaId', 'integer')
    .addColumn('categoryId', 'integer')
    .addColumn('beds', 'integer')
    .addColumn('size', 'double precision')
    .addColumn('titleDeedNumber', 'text')
    .addColumn('serviceCharge', 'text')
    .addColumn('notes', 'text')
    .addColumn('importId', 'integer')
    .addColumn('isEdited', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

  await numberedTable(db, 'importedRows', isPostgres)
    .addColumn('importId', 'integer', requiredReference('leadImports.id'))
    .addColumn('inquiryId', 'integer', goesWith('inquiries.id'))
    .addColumn('unitId', 'integer', goesWith('units.id'))
    .addColumn('dealId', 'integer', goesWith('deals.id'))
    .addColumn('rowKey', 'text', required)
    .addColumn('recordId', 'text')
    .addColumn('said', 'text', required)
    .addColumn('replaced', 'text')
    .execute();

  for (const [table, columns] of Object.entries({
    deals: ['importId'],
    units: ['personId', 'listingId', 'importId'],
    importedRows: ['importId', 'inquiryId', 'unitId', 'dealId', 'rowKey', 'recordId'],
  }))
    for (const column of columns)
      await db.schema
        .createIndex(`${table}_${column}`)
        .on(table)
        .column(column)
        .where(sql.ref(column), 'is not', null)
        .execute();
};
