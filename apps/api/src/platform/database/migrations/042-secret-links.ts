import { createHash } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import { required, type Migration } from '../migration';

type Db = Kysely<unknown>;

/** Each gives a kind, a subject, a token in plain text, an expiry and a maker. */
const PLAIN_TOKENS = [
  sql`select 'calendar' as kind, "accountId" as id, token from "calendarLinks"`,
  sql`select 'report' as kind, "listingId" as id, token, "expiresAt", "makerId" from "reportLinks"`,
  sql`select 'shortlist' as kind, id, token, "expiresAt" from shortlists`,
  sql`select 'feed/' || feed as kind, "ownerId" as id, token from "portalFeeds"`,
];

const DIGESTS = [
  sql`select 'invitation', id, digest, cast(null as text) from "invitationLinks" where digest is not null`,
  sql`select 'release', id, digest, cast(null as text) from "releaseTokens"`,
  // One whose password has changed since is void.
  sql`select 'reset', "accountId", digest, "expiresAt" from "resetLinks"
    where "passwordHash" = (select "passwordHash" from accounts where id = "accountId")`,
];

interface PlainToken {
  kind: string;
  id: number;
  token: string;
  expiresAt?: string;
  makerId?: number;
}

/** SQLite drops no unique column, so there the table is made again. That empties `child`, which is put back. */
async function dropUniqueColumn(
  db: Db,
  table: string,
  column: string,
  child?: string,
): Promise<void> {
  const { rows: parts } = await sql<{ sql: string }>`
    select sql from sqlite_master where tbl_name = ${table} and sql is not null order by type desc`.execute(
    db,
  );
  const { rows: columns } = await sql<{
    name: string;
  }>`select name from pragma_table_info(${table}) where name <> ${column}`.execute(db);
  const kept = columns.map(({ name }) => `"${name}"`).join();
  for (const statement of [
    `create table "keptRows" as select ${kept} from "${table}"`,
    `create table "keptCount" as select * from sqlite_sequence where name = '${table}'`,
    ...(child ? [`create table "keptChildren" as select * from "${child}"`] : []),
    `drop table "${table}"`,
    ...parts.map((part) =>
      part.sql.replace(new RegExp(`"${column}" text( not null)? unique, `), ''),
    ),
    `insert into sqlite_sequence select * from "keptCount"`,
    `insert into "${table}" (${kept}) select * from "keptRows"`,
    ...(child
      ? [`insert into "${child}" select * from "keptChildren"`, 'drop table "keptChildren"']
      : []),
    'drop table "keptRows"',
    'drop table "keptCount"',
  ])
    await sql.raw(statement).execute(db);
}

export const secretLinks: Migration = async (db, isPostgres, secrets) => {
  await db.schema
    .createTable('secretLinks')
    .addColumn('kind', 'text', required)
    .addColumn('subjectId', 'integer', required)
    .addColumn('digest', 'text', (column) => column.notNull().unique())
    .addColumn('sealed', 'text')
    .addColumn('expiresAt', 'text')
    .addColumn('makerId', 'integer')
    .addPrimaryKeyConstraint('linksBySubject', ['kind', 'subjectId'])
    .execute();
  for (const rows of DIGESTS)
    await sql`insert into "secretLinks" (kind, "subjectId", digest, "expiresAt") ${rows}`.execute(
      db,
    );

  const tokens: PlainToken[] = [];
  for (const query of PLAIN_TOKENS)
    for (const row of (await query.execute(db)).rows) tokens.push(row as PlainToken);
  const { rows: factors } = await sql<{
    id: number;
    secret: string;
  }>`select "accountId" as id, secret from "secondFactors"`.execute(db);
  if (tokens.length + factors.length > 0) {
    const { seal } = await secrets();
    for (const { kind, id, token, expiresAt = null, makerId = null } of tokens) {
      const digest = createHash('sha256').update(token).digest('hex');
      await sql`insert into "secretLinks" values (${sql.join([kind, id, digest, seal(`link/${kind}/${id}`, token), expiresAt, makerId])})`.execute(
        db,
      );
    }
    for (const { id, secret } of factors)
      await sql`update "secondFactors" set secret = ${seal(`second-factor/${id}`, secret)} where "accountId" = ${id}`.execute(
        db,
      );
  }

  for (const table of ['calendarLinks', 'reportLinks', 'resetLinks'])
    await db.schema.dropTable(table).execute();
  await db.schema.alterTable('shortlists').dropColumn('expiresAt').execute();
  for (const [table, column, child] of [
    ['shortlists', 'token', 'shortlistItems'],
    ['portalFeeds', 'token'],
    ['invitationLinks', 'digest'],
    ['releaseTokens', 'digest'],
  ] as const)
    await (isPostgres
      ? db.schema.alterTable(table).dropColumn(column).execute()
      : dropUniqueColumn(db, table, column, child));
};
