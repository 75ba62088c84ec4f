import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import {
  numberedTable,
  required,
  requiredReference,
  type Migration,
  type Table,
} from '../migration';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
type Type = 'text' | 'integer' | 'bigint' | 'double precision';

const zero: Column = (column) => column.notNull().defaultTo(0);
const goesWith =
  (target: string): Column =>
  (column) =>
    column.notNull().references(target).onDelete('cascade');
const outlives =
  (target: string): Column =>
  (column) =>
    column.references(target).onDelete('set null');
const account = requiredReference('accounts.id');

const columns =
  (type: Type, names: string[], build?: Column) =>
  (table: Table): Table =>
    names.reduce((built, name) => built.addColumn(name, type, build), table);

async function widenTables(db: Kysely<unknown>): Promise<void> {
  const add = async (table: string, type: Type, names: string[], build?: Column): Promise<void> => {
    for (const name of names)
      await db.schema.alterTable(table).addColumn(name, type, build).execute();
  };
  await add('projects', 'integer', ['keeperId']);
  await add('projects', 'text', ['developerName']);
  await add('inquiries', 'integer', ['aboutProjectId']);

  await add('deals', 'text', ['kind', 'homeKey'], (column) => column.notNull().defaultTo(''));
  await add('deals', 'text', ['unit', 'developerName', 'ownerName', 'ownerPhone', 'feeSteps']);
  await add('deals', 'text', ['bookedOn', 'wonOn', 'tenancy', 'tenancyEnd', 'homeBefore']);
  await add('deals', 'integer', ['projectId'], outlives('projects.id'));
  await add('deals', 'integer', ['ownerId'], outlives('people.id'));
  await add('deals', 'integer', ['isRenewal', 'needsTenancy', 'isPlanned', 'hasMoney'], zero);
  await add('deals', 'double precision', ['ownerFeePercent'], zero);
  await add('deals', 'bigint', ['receivedFils'], zero);
}

async function createTables(db: Kysely<unknown>, isPostgres: boolean): Promise<void> {
  const numbered = (name: string): Table => numberedTable(db, name, isPostgres);
  const transfer = (table: Table): Table =>
    table
      .addColumn('amountFils', 'bigint', required)
      .$call(columns('text', ['paidOn', 'createdAt'], required))
      .$call(columns('text', ['method', 'reference', 'voidedAt']));
  const tables = [
    db.schema
      .createTable('projectTerms')
      .addColumn('bookId', 'integer', account)
      .addColumn('projectId', 'integer', goesWith('projects.id'))
      .addColumn('feePercent', 'double precision')
      .$call(columns('text', ['feeSteps', 'paymentPlan'], required))
      .$call(columns('integer', ['isOnSale', 'version'], required))
      .addPrimaryKeyConstraint('projectTermsKey', ['bookId', 'projectId']),
    db.schema
      .createTable('dealShares')
      .addColumn('dealId', 'integer', goesWith('deals.id'))
      .addColumn('memberId', 'integer', account)
      .addColumn('role', 'text', required)
      .$call(columns('double precision', ['part', 'percent'], required))
      .$call(columns('bigint', ['agentFils', 'firmFils'], zero))
      .addPrimaryKeyConstraint('dealSharesKey', ['dealId', 'memberId']),
    numbered('instalments')
      .addColumn('dealId', 'integer', goesWith('deals.id'))
      .addColumn('payer', 'text', required)
      .$call(columns('text', ['label', 'dueOn']))
      .addColumn('isTaxed', 'integer', zero)
      .$call(
        columns(
          'bigint',
          ['amountFils', 'waivedFils', 'cancelledFils', 'netFils', 'vatFils'],
          zero,
        ),
      )
      .$call(
        columns('bigint', ['invoicedFils', 'invoicedVatFils', 'receivedFils', 'owedFils'], zero),
      ),
    numbered('receipts')
      .addColumn('bookId', 'integer', account)
      .addColumn('instalmentId', 'integer', goesWith('instalments.id'))
      .$call(transfer),
    numbered('invoices')
      .addColumn('bookId', 'integer', account)
      .addColumn('dealId', 'integer', requiredReference('deals.id'))
      .addColumn('instalmentId', 'integer', requiredReference('instalments.id'))
      .addColumn('inquiryId', 'integer', outlives('inquiries.id'))
      .addColumn('personId', 'integer', outlives('people.id'))
      .addColumn('correctsId', 'integer')
      .$call(columns('text', ['kind', 'number', 'issuedOn', 'content'], required))
      .$call(columns('text', ['recipient', 'reason']))
      .$call(columns('bigint', ['netFils', 'vatFils'], required))
      .addUniqueConstraint('invoiceNumbers', ['bookId', 'number']),
    db.schema
      .createTable('invoiceCounters')
      .addColumn('bookId', 'integer', account)
      .addColumn('kind', 'text', required)
      .addColumn('last', 'integer', required)
      .addPrimaryKeyConstraint('invoiceCountersKey', ['bookId', 'kind']),
    db.schema
      .createTable('billingDetails')
      .addColumn('bookId', 'integer', (column) => column.primaryKey().references('accounts.id'))
      .addColumn('name', 'text', required)
      .$call(columns('text', ['address', 'trn', 'bankDetails'])),
    numbered('earnings')
      .$call(columns('integer', ['bookId', 'memberId'], account))
      .addColumn('dealId', 'integer', goesWith('deals.id'))
      .addColumn('day', 'text', required)
      .$call(columns('bigint', ['agentFils', 'firmFils'], required)),
    numbered('payouts')
      .$call(columns('integer', ['bookId', 'memberId'], account))
      .$call(transfer),
    db.schema
      .createTable('payAccounts')
      .$call(columns('integer', ['bookId', 'memberId'], account))
      .addColumn('agentPercent', 'double precision')
      .addColumn('owedFils', 'bigint', zero)
      .addPrimaryKeyConstraint('payAccountsKey', ['bookId', 'memberId']),
  ];
  for (const table of tables) await table.execute();
}

/** Each deal gets one share and one instalment, and a paid one its receipt. No firm has a TRN yet. */
async function carryOver(db: Kysely<unknown>): Promise<void> {
  const book = sql`coalesce("agencyId", "agentId")`;
  const isPaid = sql`"paidOn" is not null and "feeFils" > 0`;
  const ifPaid = (value: string) => sql`case when ${isPaid} then ${sql.raw(value)} else 0 end`;
  const gross = '"feeFils" + "vatFils"';
  const statements = [
    sql`update deals set
      kind = case "isRental" when 1 then 'lease' else 'resale' end,
      "homeKey" = coalesce('listing ' || "listingId", 'deleted ' || ${book} || ' ' || "searchText"),
      "wonOn" = case stage when 'won' then "closedOn" end,
      "hasMoney" = ${ifPaid('1')}, "receivedFils" = ${ifPaid(gross)}`,
    sql`insert into "dealShares" ("dealId", "memberId", role, part, percent, "agentFils", "firmFils")
      select id, "agentId", 'seller', 100, "agentPercent", "agentFils", "firmFils" from deals`,
    sql`insert into instalments ("dealId", payer, "dueOn", "isTaxed", "amountFils", "netFils", "vatFils", "receivedFils", "owedFils")
      select id, 'client', "wonOn", "hasMoney", "feeFils", "feeFils", ${ifPaid('"vatFils"')}, "receivedFils", "feeFils" * (1 - "hasMoney")
      from deals order by id`,
    sql`insert into receipts ("bookId", "instalmentId", "amountFils", "paidOn", "createdAt")
      select ${book}, instalments.id, deals."receivedFils", "paidOn", "updatedAt"
      from deals join instalments on "dealId" = deals.id where ${isPaid} order by "paidOn", deals.id`,
    sql`insert into earnings ("bookId", "memberId", "dealId", day, "agentFils", "firmFils")
      select ${book}, "agentId", id, "paidOn", "agentFils", "firmFils" from deals where ${isPaid} order by id`,
    sql`insert into "payAccounts" ("bookId", "memberId", "owedFils")
      select "bookId", "memberId", sum("agentFils") from earnings where "bookId" <> "memberId" group by "bookId", "memberId"`,
  ];
  for (const statement of statements) await statement.execute(db);
  await db.schema.alterTable('deals').dropColumn('isRental').execute();
}

const INDEXES: Record<string, [table: string, ...columns: string[]]> = {
  dealsByHome: ['deals', 'homeKey'],
  dealsByOwner: ['deals', 'ownerId'],
  dealsByTenancyEnd: ['deals', 'tenancyEnd'],
  dealSharesByMember: ['dealShares', 'memberId'],
  instalmentsByDeal: ['instalments', 'dealId'],
  receiptsByInstalment: ['receipts', 'instalmentId'],
  receiptsByDay: ['receipts', 'bookId', 'paidOn'],
  invoicesByBook: ['invoices', 'bookId', 'id'],
  invoicesByDeal: ['invoices', 'dealId'],
  invoicesByInstalment: ['invoices', 'instalmentId'],
  invoicesByLead: ['invoices', 'inquiryId'],
  invoicesByPerson: ['invoices', 'personId'],
  earningsByDeal: ['earnings', 'dealId'],
  earningsByDay: ['earnings', 'bookId', 'day'],
  earningsByMember: ['earnings', 'memberId', 'day'],
  payoutsByMember: ['payouts', 'bookId', 'memberId', 'paidOn'],
};

export const dealMoney: Migration = async (db, isPostgres) => {
  await widenTables(db);
  await createTables(db, isPostgres);
  await carryOver(db);
  for (const [name, [table, ...on]] of Object.entries(INDEXES))
    await db.schema.createIndex(name).on(table).columns(on).execute();
  await sql`create index "instalmentsOwed" on instalments ("dueOn") where "owedFils" <> 0 and "dueOn" is not null`.execute(
    db,
  );
};
