import { foldForSearch, joinedName, searchableName } from '@agent-panel/domain/core';
import { sql, type Kysely } from 'kysely';
import { inBatches } from '../in-batches';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

type Db = Kysely<unknown>;

interface Entry {
  id: number;
  contactId: number;
  bookId: number;
  name: string;
  phone: string | null;
  email: string | null;
  agentId: number;
  firmId: number | null;
}

const IDS_AT_ONCE = 5000;
const ROWS_AT_ONCE = 500;
const MAX_SHOWN = 10;

async function addTables(db: Db, isPostgres: boolean): Promise<void> {
  let people = numberedTable(db, 'people', isPostgres)
    .addColumn('bookId', 'integer', requiredReference('accounts.id'))
    .addColumn('agentId', 'integer')
    .addColumn('language', 'text')
    .addColumn('nationality', 'text')
    .addColumn('isEdited', 'integer', required)
    .addColumn('isParted', 'integer', required)
    .addColumn('latest', 'bigint', required);
  for (const name of [
    'name',
    'phones',
    'emails',
    'tags',
    'otherNames',
    'typed',
    'searchName',
    'searchText',
  ])
    people = people.addColumn(name, 'text', required);
  await people.execute();
  await db.schema
    .createTable('personKeys')
    .addColumn('personId', 'integer', (column) =>
      requiredReference('people.id')(column).onDelete('cascade'),
    )
    .addColumn('bookId', 'integer', required)
    .addColumn('key', 'text', required)
    .addColumn('isFormer', 'integer', required)
    .addPrimaryKeyConstraint('keysByPerson', ['personId', 'key'])
    .execute();
  await numberedTable(db, 'ownerships', isPostgres)
    .addColumn('listingId', 'integer', (column) =>
      requiredReference('listings.id')(column).onDelete('cascade'),
    )
    .addColumn('personId', 'integer', (column) =>
      column.references('people.id').onDelete('set null'),
    )
    .addColumn('since', 'text', required)
    .addColumn('until', 'text')
    .execute();
  await numberedTable(db, 'lockedFiles', isPostgres)
    .addColumn('firmId', 'integer', requiredReference('accounts.id'))
    .addColumn('references', 'text', required)
    .addColumn('sealed', 'text', required)
    .addColumn('createdAt', 'text', required)
    .addColumn('lockedUntil', 'text', required)
    .execute();
  await db.schema
    .alterTable('inquiries')
    .addColumn('personId', 'integer', (column) => column.references('people.id'))
    .execute();
  await db.schema
    .alterTable('documents')
    .addColumn('lockedFileId', 'integer', (column) => column.references('lockedFiles.id'))
    .execute();
}

async function insert(db: Db, table: string, rows: Record<string, unknown>[]): Promise<void> {
  for (const batch of inBatches(rows, ROWS_AT_ONCE)) {
    const columns = Object.keys(batch[0] ?? {}).map((name) => sql.id(name));
    const values = batch.map((row) => sql`(${sql.join(Object.values(row))})`);
    await sql`insert into ${sql.table(table)} (${sql.join(columns)}) values ${sql.join(values)}`.execute(
      db,
    );
  }
}

const distinct = (values: (string | null)[]): string[] =>
  [
    ...new Map(
      values.flatMap((value) => (value ? [[value.toLowerCase(), value] as const] : [])).reverse(),
    ).values(),
  ].sort((one, other) => values.indexOf(one) - values.indexOf(other));

/** The earliest entry spoke for a contact, so it gives the name and the responsible agent. */
function rowsOf(
  first: Entry,
  entries: Entry[],
): { person: Record<string, unknown>; keys: Record<string, unknown>[] } {
  const { contactId: id, bookId, name } = first;
  const all = (field: 'name' | 'phone' | 'email'): string[] =>
    distinct(entries.map((entry) => entry[field]));
  const [names, phones, emails] = [all('name').slice(0, MAX_SHOWN), all('phone'), all('email')];
  return {
    person: {
      ...{ id, bookId, name, tags: '[]', typed: '[]', isEdited: 0, isParted: 0 },
      agentId: entries.find(({ agentId, firmId }) => agentId !== firmId)?.agentId ?? null,
      latest: entries.at(-1)?.id,
      phones: JSON.stringify(phones.slice(0, MAX_SHOWN)),
      emails: JSON.stringify(emails.slice(0, MAX_SHOWN)),
      otherNames: JSON.stringify(names.slice(1)),
      searchName: joinedName(name),
      searchText: [
        ...names.map(joinedName),
        ...phones.map((phone) => phone.replaceAll(' ', '')),
        ...emails.map(foldForSearch),
      ].join('\n'),
    },
    keys: [...phones, ...emails].map((address) => ({
      personId: id,
      bookId,
      key: address.toLowerCase(),
      isFormer: 0,
    })),
  };
}

/** Each contact becomes a person with the same id, so every merge and parting holds. */
async function copyContacts(db: Db, isPostgres: boolean): Promise<void> {
  const {
    rows: [highest],
  } = await sql<{ id: number | null }>`select max("contactId") as id from "contactEntries"`.execute(
    db,
  );
  const lastId = highest?.id ?? 0;
  for (let after = 0; after < lastId; after += IDS_AT_ONCE) {
    const { rows } = await sql<Entry>`
      select entry.id, "contactId", "bookId", entry.name, entry.phone, entry.email,
        coalesce(inquiries."agentId", listings."agentId") as "agentId", coalesce(inquiries."firmId", listings."firmId") as "firmId"
      from "contactEntries" entry
      left join inquiries on inquiries.id = entry."inquiryId"
      left join listings on listings.id = entry."listingId"
      where "contactId" > ${after} and "contactId" <= ${after + IDS_AT_ONCE} order by entry.id`.execute(
      db,
    );
    const contacts = new Map<number, [Entry, ...Entry[]]>();
    for (const entry of rows) {
      const entries = contacts.get(entry.contactId);
      if (entries) entries.push(entry);
      else contacts.set(entry.contactId, [entry]);
    }
    const made = [...contacts.values()].map((entries) => rowsOf(entries[0], entries));
    await insert(
      db,
      'people',
      made.map(({ person }) => person),
    );
    await insert(
      db,
      'personKeys',
      made.flatMap(({ keys }) => keys),
    );
  }
  if (isPostgres && lastId > 0)
    await sql`select setval(pg_get_serial_sequence('people', 'id'), ${lastId})`.execute(db);

  await sql`update inquiries set "personId" = (select "contactId" from "contactEntries" where "inquiryId" = inquiries.id)`.execute(
    db,
  );
  await sql`
    insert into ownerships ("listingId", "personId", since)
    select details."listingId", "contactId", '' from "privateDetails" details
    left join "contactEntries" entry on entry."listingId" = details."listingId"
    where coalesce("ownerName", "ownerPhone", "ownerEmail") is not null order by details."listingId"`.execute(
    db,
  );
}

/** So that the searches of leads and owners also find Yıldız as `yildiz`. */
async function addPlainSpellings(
  db: Db,
  table: string,
  key: string,
  column: string,
): Promise<void> {
  const { rows } = await sql<{ id: number; name: string }>`
    select ${sql.id(key)} as id, ${sql.id(column)} as name from ${sql.table(table)} where ${sql.id(column)} is not null`.execute(
    db,
  );
  for (const { id, name } of rows.filter(
    (row) => searchableName(row.name) !== foldForSearch(row.name),
  ))
    await sql`update ${sql.table(table)} set "searchText" = "searchText" || ${`\n${joinedName(name)}`} where ${sql.id(key)} = ${id}`.execute(
      db,
    );
}

export const people: Migration = async (db, isPostgres) => {
  await addTables(db, isPostgres);
  await copyContacts(db, isPostgres);
  await db.schema.dropTable('contactEntries').execute();
  await addPlainSpellings(db, 'inquiries', 'id', 'name');
  await addPlainSpellings(db, 'privateDetails', 'listingId', 'ownerName');
  for (const [name, table, ...columns] of [
    ['peopleByBook', 'people', 'bookId', 'latest', 'id'],
    ['peopleByAgent', 'people', 'agentId', 'latest', 'id'],
    ['peopleByName', 'people', 'bookId', 'searchName'],
    ['peopleByKey', 'personKeys', 'bookId', 'key', 'personId'],
    ['leadsByPerson', 'inquiries', 'personId'],
    ['ownershipsByListing', 'ownerships', 'listingId'],
    ['ownershipsByPerson', 'ownerships', 'personId'],
    ['documentsByLockedFile', 'documents', 'lockedFileId'],
  ] as const)
    await db.schema
      .createIndex(name)
      .on(table)
      .columns([...columns])
      .execute();
  // Only a parting left two contacts with one phone or email.
  await sql`update people set "isParted" = 1 where id in (
    select "personId" from "personKeys" own where exists (select 1 from "personKeys" other
      where other."bookId" = own."bookId" and other.key = own.key and other."personId" <> own."personId"))`.execute(
    db,
  );
};
