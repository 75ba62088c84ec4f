import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Migrator } from 'kysely';
import { createAccount } from '../../../modules/accounts/account-store';
import { generateReferences } from '../../../modules/listings/listing-references';
import { submittedColumns } from '../../../modules/listings/submitted-columns';
import { connect } from '../connect';
import { openDatabase } from '../../storage/open-database';
import { MIGRATIONS } from '.';

const settings = { DATA_DIR: mkdtempSync(path.join(tmpdir(), 'agent-panel-test-')) };
afterAll(() => rmSync(settings.DATA_DIR, { recursive: true }));

it('gives older listings a reference and an availability, and changes nothing else', async () => {
  const old = connect(settings);
  const getMigrations = async () =>
    Object.fromEntries(
      Object.entries(MIGRATIONS).map(([name, change]) => [name, { up: (db) => change(db, false) }]),
    );
  await new Migrator({ db: old, provider: { getMigrations } }).migrateTo('013-public-search');
  const account = { email: 'a@example.com', name: 'A', roleId: 5, password: 'a-test-password' };
  const agentId = await createAccount(old, account);
  const listing = {
    ...submittedColumns({ agentId, agencyId: null }, null),
    ...{ name: 'Flat', searchName: 'flat', address: 'Résidence ÉLAN', amount: 1 },
    ...{ amenityIds: '[]', highlights: '[]', media: '[]', paymentPlans: '[]' },
  };
  const states = [
    { isActive: 1, isSold: 0, saleTypeId: 2 },
    { isActive: 1, isSold: 1, saleTypeId: null },
    { isActive: 1, isSold: 1, saleTypeId: 2 },
    { isActive: 0, isSold: 1, saleTypeId: 1 },
  ];
  const before = await old
    .insertInto('listings')
    .values(states.map((state) => ({ ...listing, ...state })))
    .returningAll()
    .execute();
  await old.destroy();

  const db = await openDatabase(settings);
  const after = await db.selectFrom('listings').selectAll().orderBy('id').execute();
  const [next] = await generateReferences(db, agentId, 1);
  await db.destroy();

  expect(after).toMatchObject(before);
  expect(after.map((row) => `${row.reference} ${row.availability} ${row.searchAddress}`)).toEqual([
    'AP1-1001 available residence elan',
    'AP1-1002 sold residence elan',
    'AP1-1003 rented residence elan',
    'AP1-1004 withdrawn residence elan',
  ]);
  expect(next.reference).toBe('AP1-1005');
});
