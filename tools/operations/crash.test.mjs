import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { startServer } from '../e2e/test-server.mjs';
import { startMailServer } from './mail-server.mjs';
import {
  addAgent,
  AGENT,
  client,
  command,
  fileForm,
  listing,
  scratchFolder,
  searchAll,
  signIn,
} from './site-client.mjs';

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 30);
const ROWS = 1500;
const MAX_WRITES_A_ROUND = 500;
const ADMIN = { ...AGENT, email: 'admin@example.com' };
/** A killed job waits a minute for its claim to run out. */
const LAST_EMAIL_MS = 150_000;

function importForm(round) {
  const rows = Array.from({ length: ROWS }, (_, row) => `import-${round}-${row},900000,800,Mirdif`);
  const mapping = JSON.stringify({
    name: 'name',
    amount: 'amount',
    landArea: 'landArea',
    address: 'address',
  });
  return fileForm(['name,amount,landArea,address', ...rows].join('\n'), 'listings.csv', {
    mapping,
  });
}

test(`${ROUNDS} rounds of kill -9 lose no acknowledged write and no job, and leave no import in part`, async (t) => {
  const dataDir = scratchFolder(t);
  await addAgent({ DATA_DIR: dataDir });
  await command(['user', 'add', ADMIN.email, '--name', 'Test Admin', '--role', 'admin'], {
    DATA_DIR: dataDir,
    NEW_PASSWORD: ADMIN.password,
  });
  const mail = await startMailServer(t, 100);
  const start = () => startServer({ dataDir, demo: false, variables: { SMTP_URL: mail.url } });
  let server = await start();
  t.after(() => server.stop());
  const [token, adminToken] = [await signIn(server.url), await signIn(server.url, ADMIN)];

  // The kills are spread over the time that an import takes on this machine, and past it: other work slows it.
  const started = performance.now();
  assert.ok(
    (await client(server.url, token)('POST /api/property/upload-csv', importForm('first'))).status <
      300,
  );
  const importMs = performance.now() - started;

  const acknowledged = [];
  const imports = { whole: 0, absent: 0 };
  for (let round = 0; round < ROUNDS; round += 1) {
    const call = client(server.url, token);
    const writeUntilKilled = async () => {
      for (let count = 0; count < MAX_WRITES_A_ROUND; count += 1) {
        const { status, body } = await call('POST /api/property', listing('written'));
        if (status === 201) acknowledged.push(body.id);
      }
    };
    // Each approval queues an email, which the next server sends as it starts.
    const approve = async (name) => {
      const { body } = await call('POST /api/property', listing(name));
      await client(server.url, adminToken)(`PUT /api/property/status/${body.id}`, { id: 1 });
    };
    const work = Promise.allSettled([
      call('POST /api/property/upload-csv', importForm(round)),
      writeUntilKilled(),
      ...[1, 2, 3].map((number) => approve(`approved-${round}-${number}`)),
    ]);
    await setTimeout((3 * importMs * (round + 1)) / ROUNDS);
    await server.stop();
    const [imported] = await work;

    server = await start();
    const { body } = await client(
      server.url,
      token,
    )(`GET /api/property/search?size=1&search=name=like="import-${round}-*"`);
    const allowed = imported.value?.status < 300 ? [ROWS] : [0, ROWS];
    assert.ok(
      allowed.includes(body.totalElements),
      `round ${round} left ${body.totalElements} rows`,
    );
    imports[body.totalElements ? 'whole' : 'absent'] += 1;
  }

  const stored = new Set(
    (await searchAll(client(server.url, token), 'name==written')).map(({ id }) => id),
  );
  assert.ok(acknowledged.length > 0);
  assert.deepEqual(
    acknowledged.filter((id) => !stored.has(id)),
    [],
  );

  const approved = await searchAll(client(server.url, token), 'listingStatus.id==1');
  const subjects = () => mail.mails.map(({ message }) => /^Subject: (\S+)/m.exec(message)[1]);
  const unsent = () =>
    approved.map(({ name }) => name).filter((name) => !subjects().includes(name));
  const deadline = Date.now() + LAST_EMAIL_MS;
  while (unsent().length > 0 && Date.now() < deadline) await setTimeout(500);
  assert.ok(approved.length > 0);
  assert.deepEqual(unsent(), []);
  assert.equal(new Set(subjects()).size, approved.length, 'An email has no approval');
  t.diagnostic(
    `${approved.length} jobs, of which ${mail.mails.length - approved.length} ran twice`,
  );
  t.diagnostic(
    `${acknowledged.length} writes acknowledged; imports: ${imports.whole} whole, ${imports.absent} absent`,
  );
});
