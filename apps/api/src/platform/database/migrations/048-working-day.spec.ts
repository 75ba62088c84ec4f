import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Migrator } from 'kysely';
import { createAccount } from '../../../modules/accounts/account-store';
import { contactColumns } from '../../../modules/leads/inquiry-columns';
import { openDatabase } from '../../storage/open-database';
import { connect } from '../connect';
import { MIGRATIONS } from '.';

const settings = { DATA_DIR: mkdtempSync(path.join(tmpdir(), 'agent-panel-test-')) };
afterAll(() => rmSync(settings.DATA_DIR, { recursive: true }));

it('makes a task of a follow-up, keeps a new lead on Today, and takes a manager off duty', async () => {
  const old = connect(settings);
  const getMigrations = async () =>
    Object.fromEntries(
      Object.entries(MIGRATIONS).map(([name, change]) => [name, { up: (db) => change(db, false) }]),
    );
  await new Migrator({ db: old, provider: { getMigrations } }).migrateTo('044-fresh-adverts');
  const add = (name, roleId) =>
    createAccount(old, { email: `${name}@example.com`, name, roleId, password: 'a-test-password' });
  const [firmId, agentId, managerId] = [
    await add('firm', 4),
    await add('agent', 5),
    await add('boss', 5),
  ];
  const member = { firmId, isOnDuty: 1, lastTurn: 0 };
  await old
    .insertInto('memberships')
    .values([
      { ...member, accountId: agentId, role: 'agent' },
      { ...member, accountId: managerId, role: 'manager' },
    ])
    .execute();
  const dueAt = '2090-06-05T10:00:00.000Z';
  const lead = {
    ...contactColumns({ name: 'Sam', phone: '+971 50 000 0001', email: null }, ''),
    ...{ propertyName: '', searchProperty: '' },
    ...{ agentId, firmId, source: 'portal', message: '', createdAt: '2026-01-01T00:00:00.000Z' },
  };
  await old
    .insertInto('inquiries')
    .values([
      { ...lead, status: 'NEW' },
      { ...lead, status: 'IN_PROGRESS', followUpAt: dueAt },
    ])
    .execute();
  await old.destroy();

  const db = await openDatabase(settings);
  const [tasks, leads, members] = [
    await db.selectFrom('tasks').selectAll().execute(),
    await db.selectFrom('inquiries').select('isUnreached').orderBy('id').execute(),
    await db.selectFrom('memberships').select('isOnDuty').orderBy('accountId').execute(),
  ];
  await db.destroy();

  expect(tasks).toMatchObject([
    { kind: 'follow-up', inquiryId: 2, assigneeId: agentId, firmId, dueAt, remindAt: dueAt },
  ]);
  expect(leads).toEqual([{ isUnreached: 1 }, { isUnreached: 0 }]);
  expect(members).toEqual([{ isOnDuty: 1 }, { isOnDuty: 0 }]);
});
