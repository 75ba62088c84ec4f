import { readdirSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { backUp } from '../../modules/backups';
import { WORD_TABLES } from '../../platform/search/word-search';
import { addDocument, pdf } from '../../testing/test-deals';
import { fileForm, picture } from '../../testing/test-files';
import { joinFirm } from '../../testing/test-firms';
import { addListing, addProjectListing, search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { restore } from './restore';

const original = setUpSite();
const restored = setUpSite();

const folder = () => path.join(original.settings.DATA_DIR, 'backups/first');

async function everyRow({ db }) {
  const tables = (await db.introspection.getTables()).filter(
    ({ name }) => !name.startsWith(WORD_TABLES),
  );
  const rowsOf = async ({ name }) => [
    name,
    (await sql`select * from ${sql.table(name)}`.execute(db)).rows
      .map((row) => JSON.stringify(row))
      .sort(),
  ];
  return Object.fromEntries(await Promise.all(tables.map(rowsOf)));
}

let upload;
let deleted;
let document;

beforeAll(async () => {
  upload = (
    await original.call(
      'agent',
      'POST /api/upload/main',
      fileForm(await picture().png().toBuffer(), 'a.png', 'image/png'),
    )
  ).body;
  await joinFirm(original, 'agent');
  await addProjectListing(original, {
    name: 'شقة "7"',
    mainImageURL: upload.url,
    landArea: 1240.55,
  });
  for (let count = 0; count < 210; count += 1) deleted = await addListing(original);
  await original.call('agent', `DELETE /api/property/${deleted.id}`);
  document = await addDocument(original, `property/${deleted.id - 1}`);
  await backUp(original.settings, folder());
});

it('never writes over a backup, or over a site that has accounts', async () => {
  await expect(backUp(original.settings, folder())).rejects.toThrow('already exists');
  await expect(restore(restored.settings, folder())).rejects.toThrow('already has accounts');
  await expect(restore(restored.settings, path.dirname(folder()))).rejects.toThrow(
    'is not a backup',
  );
  expect(readdirSync(path.dirname(folder()))).toEqual(['first']);
});

it("restores every row and file, and never gives out a deleted record's id", async () => {
  await restored.db.deleteFrom('sessions').execute();
  await restored.db.deleteFrom('firms').execute();
  await restored.db.deleteFrom('accounts').execute();
  await restore(restored.settings, folder());
  expect(await everyRow(restored)).toEqual(await everyRow(original));

  await restored.restart();
  const opened = await restored.call(null, `GET /api/documents/${document.id}`, undefined, {
    headers: { authorization: `Bearer ${original.tokens.agent}` },
  });
  expect(opened.bytes).toEqual(pdf());
  restored.tokens = original.tokens;
  expect((await restored.call(null, `GET ${upload.url}`)).bytes).toEqual(
    (await original.call(null, `GET ${upload.url}`)).bytes,
  );
  const found = await search(restored, 'agent', 'keywords=like="*شقة*"');
  expect(found.body.totalElements).toBe(1);
  expect((await addListing(restored)).id).toBe(deleted.id + 1);
});
