// The second promise: what a released server stored opens whole.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import Papa from 'papaparse';
import { serverWithRemotes } from '../e2e/chosen-remotes.mjs';
import { startServer } from '../e2e/test-server.mjs';
import { startMailServer } from '../operations/mail-server.mjs';
import {
  client,
  command,
  fileForm,
  listing,
  scratchFolder,
  signIn,
} from '../operations/site-client.mjs';
import { isMended, withoutSaleFacts } from './mended-results.mjs';
import { checkHandedOut } from './handed-out.mjs';
import { differences, isAudited } from './read-site.mjs';
import { readRecord, releases, unpackFiles } from './records.mjs';
import { createDatabase, runSql } from './scratch-database.mjs';

/** Each kind's title and link, as the first shell built them. */
const NOTICES = {
  inquiry: (name, id) => [`New inquiry about ${name}`, `inquiries&open=${id}`],
  invitation: (name, id) => [`${name} invited you to join`, `agency&open=${id}`],
  'admin-approve': (name) => [
    `${name} is now public`,
    `admin-reviewed&tab=approved&q=${encodeURIComponent(name)}`,
  ],
  'admin-reject': (name, id) => [
    `An admin rejected ${name}`,
    `admin-reviewed&tab=rejected&edit=${id}`,
  ],
  'developer-approve': (name) => [
    `The developer approved ${name}`,
    `admin-reviewed&tab=pending&q=${encodeURIComponent(name)}`,
  ],
  'developer-reject': (name, id) => [
    `The developer rejected ${name}`,
    `developer-reviewed&tab=rejected&edit=${id}`,
  ],
};

const EXPORT = '/api/property/export-csv?';

/** An export may gain columns, so it is compared by their names. Its stamp may gain a fourth part. */
const transform = (cell, name) =>
  name === 'exportStamp' ? cell.split('.').slice(0, 3).join('.') : cell;
const comparable = (address, body) =>
  address.includes('/export-csv?')
    ? Papa.parse(body, { header: true, transform }).data
    : JSON.parse(JSON.stringify(body).replace(/127\.0\.0\.1:\d+/g, 'this-site'), withoutSaleFacts);

const LISTS_THAT_GROW =
  /^\/api\/((areas|amenities|auth\/common\/service_area)\/search|property\/propertyTypes\/\d+\/with-category)\?/;

/** A list of choices may gain items after those that it had, and its totals follow. */
function asFarAsReleased(was, now) {
  const list = was.content ? 'content' : 'propertyCategoryList';
  return { ...(was.content ? was : now), [list]: now[list].slice(0, was[list].length) };
}

/** The first release stored no title or link with a notification, and no job for its email. */
async function checkFirstNotifications(context, read, mail) {
  await context.test('gives each notification its title and link', async () => {
    const { latest } = await read('/api/notifications');
    assert.deepEqual(new Set(latest.map(({ kind }) => kind)), new Set(Object.keys(NOTICES)));
    for (const { kind, subjectName, subjectId, title, link } of latest)
      assert.deepEqual(
        [title, link.replace('?section=', '')],
        NOTICES[kind](subjectName, subjectId),
      );
  });

  await context.test('sends the one email that was due', { timeout: 60_000 }, async () => {
    await mail.hasMail;
    assert.deepEqual(
      mail.mails.map(({ to }) => to),
      ['agent@example.com'],
    );
    assert.match(mail.mails[0].message, /^Subject: New inquiry about /m);
  });
}

async function checkSite(context, { url, mail, hasKey }, record) {
  const { answers, tokens, photo, handedOut, time } = record;
  const agent = client(url, tokens.agent);
  const read = async (address) => (await agent(`GET ${address}`)).body;

  await context.test('gives every answer that it gave, to the same sign-ins', async () => {
    const found = [];
    const inOrder = Object.entries(answers).sort(
      ([one], [other]) => isAudited(one) - isAudited(other),
    );
    for (const [key, was] of inOrder) {
      const [reader, address] = key.split(' ');
      // Without its key, a site rightly says that the portals' keys are lost.
      if (!hasKey && address === '/api/agency/portals?') continue;
      const { body } = await client(url, tokens[reader])(`GET ${address}`);
      // The firm's export holds the audit trail, which each export adds to.
      if (address === '/api/agency/export?') body.audit = body.audit.slice(-was.audit.length);
      const now = LISTS_THAT_GROW.test(address) ? asFarAsReleased(was, body) : body;
      found.push(...differences(comparable(address, was), comparable(address, now), key));
    }
    assert.deepEqual(
      found.filter((difference) => !isMended(difference)),
      [],
    );
    assert.equal((await agent(`GET ${photo}`)).status, 200);
  });

  if (handedOut) await checkHandedOut(context, url, handedOut, { time, hasKey });
  else await checkFirstNotifications(context, read, mail);

  await context.test('imports the old export with no change', async () => {
    const exported = answers[`agent ${EXPORT}`];
    const { body } = await agent('POST /api/property/upload-csv', fileForm(exported, 'old.csv'));
    const rows = Papa.parse(exported, { header: true, skipEmptyLines: true }).data;
    assert.deepEqual([body.created, body.updated, body.unchanged], [0, 0, rows.length]);
  });

  await context.test('undoes the import, but for the property that was edited since', async () => {
    const names = async () =>
      (await read('/api/property/search?search=reference=like="*OLD-*"')).content.map(
        ({ name }) => name,
      );
    assert.equal((await names()).length, 3);
    const [{ id }] = (await read('/api/imports')).content;
    assert.equal((await agent(`POST /api/imports/${id}/undo`)).status, 200);
    assert.deepEqual(await names(), ['Imported and edited']);
  });

  await context.test('takes the old password, and new work from the old draft', async () => {
    const signedIn = client(url, await signIn(url));
    const finished = listing('Finished', { draftId: 'half-typed' });
    assert.equal((await signedIn('POST /api/property', finished)).status, 201);
    assert.equal((await signedIn('GET /api/drafts/half-typed')).status, 404);
  });
}

/** `fill(settings, scratch folder)` puts the record's data where the settings point. */
function testSite(title, { engine, record, fill, hasKey = true }) {
  const isPostgres = engine === 'postgres';
  const skip = isPostgres && !process.env.TEST_DATABASE_URL && 'needs TEST_DATABASE_URL';

  test(title, { skip }, async (context) => {
    const scratch = scratchFolder(context);
    const database = isPostgres ? await createDatabase() : null;
    const settings = {
      DATA_DIR: path.join(scratch, 'data'),
      DATABASE_URL: database?.url,
      RECORDED_AT: record.time,
      NODE_OPTIONS: `--disable-warning=ExperimentalWarning --import=${import.meta.resolve('./stopped-clock.mjs')}`,
    };
    await fill(settings, scratch);

    const mail = await startMailServer(context);
    const { url, stop } = await startServer({
      program: serverWithRemotes(path.join(scratch, 'apps'), []),
      variables: { ...settings, SMTP_URL: mail.url },
    });
    await checkSite(context, { url, mail, hasKey }, record).finally(stop);
    await database?.drop();
  });
}

for (const release of releases())
  for (const engine of ['sqlite', 'postgres']) {
    const record = readRecord(release, engine);

    testSite(`a site of ${release} on ${engine}`, {
      engine,
      record,
      async fill({ DATA_DIR, DATABASE_URL }) {
        unpackFiles(record.data, DATA_DIR);
        if (DATABASE_URL) await runSql(DATABASE_URL, record.dump);
      },
    });

    testSite(`a backup of ${release}, restored to ${engine}`, {
      engine,
      record,
      hasKey: 'encryption.key' in record.backup,
      async fill(settings, scratch) {
        const backup = unpackFiles(record.backup, path.join(scratch, 'backup'));
        const { code, stderr } = await command(['restore', backup], settings);
        assert.equal(code, 0, stderr);
      },
    });
  }
