import { numberedTable, required, type Migration } from '../migration';

export const faqs: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'faqs', isPostgres)
    .addColumn('faqType', 'text', required)
    .addColumn('itemId', 'integer', (column) =>
      column.notNull().references('listings.id').onDelete('cascade'),
    )
    .addColumn('question', 'text', required)
    .addColumn('answer', 'text', required)
    .addColumn('created', 'text', required)
    .addColumn('updated', 'text')
    .execute();
  await db.schema.createIndex('faqsByItem').on('faqs').column('itemId').execute();
};
