import { foldForSearch } from '@agent-panel/domain/core';
import { sql, type Kysely } from 'kysely';
import { required, type Migration } from '../migration';

const WORDS = {
  listings: ['searchName', 'searchReference', 'searchPermit', 'searchAddress'],
  inquiries: ['searchText', 'searchProperty', 'searchNotes', 'searchPhone'],
};

/** It keeps no copy of the text, and triggers keep it in step with its table. */
export async function addFts5(
  db: Kysely<unknown>,
  table: string,
  columns: string[],
): Promise<void> {
  const [words, names] = [`words_${table}`, columns.join(', ')];
  const of = (row: string): string => columns.map((column) => `${row}.${column}`).join(', ');
  const add = `insert into ${words} (rowid, ${names}) values (new.id, ${of('new')});`;
  const remove = `delete from ${words} where rowid = old.id;`;
  for (const statement of [
    `create virtual table ${words} using fts5(${names}, content='', contentless_delete=1, tokenize='trigram case_sensitive 1')`,
    `insert into ${words} (rowid, ${names}) select id, ${names} from ${table}`,
    `create trigger ${words}_insert after insert on ${table} begin ${add} end`,
    `create trigger ${words}_delete after delete on ${table} begin ${remove} end`,
    `create trigger ${words}_update after update of ${names} on ${table}
      when (${of('old')}) is not (${of('new')}) begin ${remove} ${add} end`,
  ])
    await sql.raw(statement).execute(db);
}

/** Searches give the same answers without the index, so a database that cannot have it still upgrades. */
export async function addTrigramIndex(
  db: Kysely<unknown>,
  table: string,
  columns: string[],
): Promise<void> {
  const keys = columns.map((column) => `"${column}" gin_trgm_ops`).join(', ');
  await sql
    .raw(
      `do $$ begin
        create extension if not exists pg_trgm;
        create index "words_${table}" on ${table} using gin (${keys});
      exception when insufficient_privilege or undefined_file or undefined_object or feature_not_supported then
        raise warning 'No word index on ${table}: %', sqlerrm;
      end $$`,
    )
    .execute(db);
}

async function foldNotesAndReferences(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('inquiries')
    .addColumn('searchNotes', 'text', (column) => required(column).defaultTo(''))
    .execute();
  const { rows } = await sql<{ id: number; note: string }>`
    select "inquiryId" as id, value as note from "inquiryEvents" where kind = 'note' and value is not null`.execute(
    db,
  );
  for (const { id, note } of rows)
    await sql`update inquiries set "searchNotes" = "searchNotes" || ${`${foldForSearch(note)}\n`} where id = ${id}`.execute(
      db,
    );

  await sql`update inquiries set "searchProperty" = "searchProperty" || ${'\n'} ||
    (select "searchReference" from listings where listings.id = inquiries."propertyId")
    where "propertyId" in (select id from listings)`.execute(db);
}

/** Each holds all that its search filters by, so neither a page nor its count reads the wide rows. */
async function coverSearches(db: Kysely<unknown>, isPostgres: boolean): Promise<void> {
  const state = ['statusId', 'isActive', 'isSold'];
  const live = (name: string, columns: string[], order?: string) => {
    // Largest first, with no size last. SQLite sorts nulls first by itself.
    const keys = [...state, ...columns].map((column) =>
      column === order && isPostgres ? sql`${sql.id(column)} nulls first` : sql.id(column),
    );
    return sql`create index ${sql.id(name)} on listings (${sql.join(keys)}) where "statusId" = 1`.execute(
      db,
    );
  };
  const filters = [
    'agentId',
    'permitExpiry',
    'saleTypeId',
    'areaId',
    'propertyCategoryId',
    'numOfBedrooms',
  ];

  for (const name of [
    'listingsByApproval',
    'listingsByPrice',
    'listingsByPermit',
    'listingsByImport',
  ])
    await db.schema.dropIndex(name).execute();
  // A word too short for a trigram is looked for in each row. PostgreSQL limits the size of an index's rows.
  const text = isPostgres ? [] : WORDS.listings;
  await live('listingsByApproval', [
    'approvedTime',
    'id',
    ...filters,
    'amount',
    'projectId',
    ...text,
  ]);
  await live('listingsByPrice', ['amount', 'id', ...filters, 'projectId']);
  await live('listingsBySize', ['landArea', 'id', ...filters, 'amount', 'projectId'], 'landArea');
  await sql`create index "listingsByPermit" on listings ("searchPermit", "statusId", "isActive", "isSold", id)
    where "searchPermit" is not null`.execute(db);

  const index = (name: string, table: string, columns: string[]): Promise<void> =>
    db.schema.createIndex(name).on(table).columns(columns).execute();
  await index('listingsByReview', 'listings', ['statusId', 'developerApprovalStatus', 'id']);
  await index('listingsByImport', 'listings', ['importId', 'untouchedSinceImport']);
  await index('listingsInOrder', 'listings', ['agentId', 'id']);
  await index('inquiriesByTime', 'inquiries', ['createdAt', 'id']);
  // A word may name an area or a category, and PostgreSQL needs an index for each side of that "or".
  if (isPostgres) {
    await index('listingsByArea', 'listings', ['areaId']);
    await index('listingsByCategory', 'listings', ['propertyCategoryId']);
  }
}

/** Full-text indexes for listings and leads, and indexes that answer the site-wide searches alone. */
export const wordIndexes: Migration = async (db, isPostgres) => {
  await foldNotesAndReferences(db);
  for (const [table, columns] of Object.entries(WORDS))
    await (isPostgres ? addTrigramIndex : addFts5)(db, table, columns);
  await coverSearches(db, isPostgres);
};
