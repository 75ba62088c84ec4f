import { connect } from '../../platform/database/connect';
import { migrate } from '../../platform/storage/open-database';
import { PASSWORD, setUpSite } from '../../testing/test-site';
import { createAccount } from '../accounts';

const [A, B, C] = ['+971 50 111 0001', '+971 50 111 0002', '+971 50 111 0003'];

// prettier-ignore
const LEADS = [
  // The person that each is, its agent, its firm, its phone and its email.
  ['Noor', 'one', 'north', A, ''],
  ['Noor', 'two', 'north', A, 'Noor@example.com'],
  ['Noor', 'one', 'north', B, 'noor@example.com'],
  ['Noor', 'one', 'north', B, ''],
  ['Omar', 'one', 'north', C, ''],
  ['Sara', 'one', 'north', '', 'sara@example.com'],
  ['Noor in the south', 'three', 'south', A, 'noor@example.com'],
  ["Noor as one's own", 'one', null, A, ''],
];

const site = setUpSite({}, async (settings) => {
  const db = connect(settings);
  await migrate(db, settings, '029-getting-in');
  const ids = {};
  for (const [name, roleId] of Object.entries({ one: 5, two: 5, three: 5, north: 4, south: 4 }))
    ids[name] = await createAccount(db, {
      email: `${name}@example.com`,
      name,
      roleId,
      password: PASSWORD,
    });
  const blank = {
    propertyName: '',
    message: '',
    searchProperty: '',
    searchPhone: '',
    searchText: '',
  };
  for (const [name, agent, firm, phone, email] of LEADS)
    await db
      .insertInto('inquiries')
      .values({
        ...{ ...blank, name, phone, email, searchName: name.toLowerCase() },
        ...{ agentId: ids[agent], agencyId: ids[firm], firmId: ids[firm] },
        ...{ status: 'NEW', source: 'call', createdAt: '2026-03-01T08:00:00.000Z' },
      })
      .execute();
  await db.destroy();
});

it('gives the leads from before their contacts, and none across firms', async () => {
  const entries = await site.db
    .selectFrom('inquiries')
    .select('personId as contactId')
    .orderBy('id')
    .execute();
  const firstOfContact = ({ contactId }) =>
    entries.findIndex((entry) => entry.contactId === contactId);
  expect(entries.map(firstOfContact)).toEqual(
    LEADS.map(([name]) => LEADS.findIndex(([each]) => each === name)),
  );
});
