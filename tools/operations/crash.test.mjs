import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { startServer } from '../e2e/test-server.mjs';
import {
  addAgent,
  client,
  fileForm,
  listing,
  scratchFolder,
  searchAll,
  signIn,
} from './site-client.mjs';

const ROUNDS = 50;
const ROWS = 1500;
const MAX_WRITES_A_ROUND = 500;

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

test(`${ROUNDS} rounds of kill -9 lose no acknowledged write, and leave no import in part`, async (t) => {
  const dataDir = scratchFolder(t);
  await addAgent({ DATA_DIR: dataDir });
  let server = await startServer({ dataDir, demo: false });
  t.after(() => server.stop());
  const token = await signIn(server.url);

  // The kills are spread over the time that an import takes on this machine, and a little past it.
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
    const work = Promise.allSettled([
      call('POST /api/property/upload-csv', importForm(round)),
      writeUntilKilled(),
    ]);
    await setTimeout((2 * importMs * (round + 1)) / ROUNDS);
    await server.stop();
    const [imported] = await work;

    server = await startServer({ dataDir, demo: false });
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
  t.diagnostic(
    `${acknowledged.length} writes acknowledged; imports: ${imports.whole} whole, ${imports.absent} absent`,
  );
});
