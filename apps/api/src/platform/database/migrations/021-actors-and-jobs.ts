import { sql, type Kysely } from 'kysely';
import { numberedTable, required, type Migration } from '../migration';

const EMAILS_WORTH_SENDING_MS = 60 * 60_000;

/** Each kind's title and link, as the shell built them. */
const KINDS: Record<string, [title: string, link: string, subject: 'id' | 'name']> = {
  'admin-approve': ['{{name}} is now public', 'section=admin-reviewed&tab=approved&q', 'name'],
  'admin-reject': ['An admin rejected {{name}}', 'section=admin-reviewed&tab=rejected&edit', 'id'],
  'developer-approve': [
    'The developer approved {{name}}',
    'section=admin-reviewed&tab=pending&q',
    'name',
  ],
  'developer-reject': [
    'The developer rejected {{name}}',
    'section=developer-reviewed&tab=rejected&edit',
    'id',
  ],
  inquiry: ['New inquiry about {{name}}', 'section=inquiries&open', 'id'],
  invitation: ['{{name}} invited you to join', 'section=agency&open', 'id'],
};

async function recordActors(db: Kysely<unknown>): Promise<void> {
  const events = db.schema.alterTable('listingEvents');
  await events
    .addColumn('actorId', 'integer', (column) => column.references('accounts.id'))
    .execute();
  await events.addColumn('cause', 'text').execute();
  await events.addColumn('importId', 'integer').execute();
  await events.addColumn('changes', 'text', (column) => required(column).defaultTo('{}')).execute();
  await db.schema
    .createIndex('listingEventsByImport')
    .on('listingEvents')
    .column('importId')
    .execute();

  await db.schema.alterTable('listings').addColumn('untouchedSinceImport', 'integer').execute();
  await sql`update listings set "untouchedSinceImport" = "importId" where version = 1`.execute(db);
}

async function titleNotifications(db: Kysely<unknown>): Promise<void> {
  for (const name of ['title', 'link'])
    await db.schema
      .alterTable('notifications')
      .addColumn(name, 'text', (column) => required(column).defaultTo(''))
      .execute();

  for (const [kind, [title, link, subject]] of Object.entries(KINDS)) {
    const { rows } = await sql<{ key: number; id: number; name: string }>`
      select id as key, "subjectId" as id, "subjectName" as name from notifications where kind = ${kind}`.execute(
      db,
    );
    for (const row of rows) {
      const query = `?${link}=${encodeURIComponent(row[subject])}`;
      await sql`update notifications set title = ${title}, link = ${query} where id = ${row.key}`.execute(
        db,
      );
    }
  }
}

/** Who changed a listing and what, notifications that carry their title and link, and jobs. */
export const actorsAndJobs: Migration = async (db, isPostgres) => {
  await recordActors(db);
  await titleNotifications(db);

  await numberedTable(db, 'jobs', isPostgres)
    .addColumn('kind', 'text', required)
    .addColumn('payload', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('dueAt', 'text')
    .addColumn('lastError', 'text')
    .addColumn('createdAt', 'text', required)
    .execute();
  await db.schema.createIndex('jobsByTime').on('jobs').column('dueAt').execute();

  const since = new Date(Date.now() - EMAILS_WORTH_SENDING_MS).toISOString();
  await sql`insert into jobs (kind, payload, attempts, "dueAt", "createdAt")
    select 'email-alert', '{"notificationId":' || id || '}', 0, "emailDueAt", "createdAt" from notifications
    where "emailDueAt" is not null and "createdAt" > ${since}`.execute(db);
  await db.schema.alterTable('notifications').dropColumn('emailDueAt').execute();
};
