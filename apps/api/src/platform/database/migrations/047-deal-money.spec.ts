import { Migrator } from 'kysely';
import { createAccount } from '../../../modules/accounts/account-store';
import { inDays, succeed } from '../../../testing/test-deals';
import { setUpSite } from '../../../testing/test-site';
import { connect } from '../connect';
import { isPostgres } from '../dialect';
import { MIGRATIONS } from '.';

const old = {};

const site = setUpSite({}, async (settings) => {
  const db = connect(settings);
  const getMigrations = async () =>
    Object.fromEntries(
      Object.entries(MIGRATIONS).map(([name, change]) => [
        name,
        { up: (trx) => change(trx, isPostgres(db)) },
      ]),
    );
  await new Migrator({ db, provider: { getMigrations } }).migrateTo('044-fresh-adverts');
  const password = 'a-test-password';
  old.firmId = await createAccount(db, {
    email: 'firm@example.com',
    name: 'Firm',
    roleId: 4,
    password,
  });
  old.agentId = await createAccount(db, {
    email: 'seller@example.com',
    name: 'Seller',
    roleId: 5,
    password,
  });
  const at = '2026-03-01T08:00:00.000Z';
  const deal = {
    ...{
      agentId: old.agentId,
      agencyId: old.firmId,
      firmId: old.firmId,
      version: 2,
      createdAt: at,
      updatedAt: at,
    },
    ...{ listingName: 'Flat', reference: 'R-1', searchText: 'flat r-1', isRental: 0 },
    ...{ price: 1_000_001, feePercent: 2, vatPercent: 5, coBrokerPercent: 25, agentPercent: 60 },
    ...{
      feeFils: 2_000_002,
      vatFils: 100_000,
      coBrokerFils: 500_001,
      agentFils: 900_001,
      firmFils: 600_000,
    },
  };
  const won = { ...deal, stage: 'won', closedAt: at, closedOn: '2026-03-01' };
  for (const row of [
    { ...won, paidOn: '2026-03-09' },
    won,
    { ...deal, stage: 'offer', isRental: 1 },
  ])
    await db.insertInto('deals').values(row).execute();
  await db.destroy();
  old.signIn = { email: 'firm@example.com', password };
});

it('makes a paid deal one received instalment, and leaves an unpaid one owed', async () => {
  site.tokens.firm = (await succeed(site, null, 'POST /api/auth/signin', old.signIn)).token;
  const call = (route, body?) => succeed(site, 'firm', route, body);
  const paid = {
    instalments: [
      {
        amount: 20_000.02,
        vat: 1000,
        owed: 0,
        receipts: [{ amount: 21_000.02, paidOn: '2026-03-09' }],
      },
    ],
    shares: [{ memberId: old.agentId, amount: 9000.01, due: 9000.01 }],
  };
  expect(await call('GET /api/deals/1/money')).toMatchObject(paid);
  expect(await call('GET /api/deals/3')).toMatchObject({
    kind: 'lease',
    isRental: true,
    wonOn: null,
  });
  expect((await call('GET /api/money/owed')).content).toMatchObject([
    { dealId: 2, dueOn: '2026-03-01', owed: 20_000.02 },
  ]);

  // A change works every figure out afresh, and must come to the same.
  expect(await call('PATCH /api/deals/1', { wonOn: '2026-03-02' })).toMatchObject({
    paidOn: '2026-03-09',
  });
  expect(await call('GET /api/deals/1/money')).toMatchObject(paid);
  expect(
    await call(
      `GET /api/money/statement?memberId=${old.agentId}&from=${inDays(0)}&to=${inDays(0)}`,
    ),
  ).toMatchObject({ opening: 9000.01, lines: [] });

  await call('PUT /api/deals/1/payment', { paidOn: null });
  expect(await call('GET /api/money/agents')).toMatchObject([{ id: old.agentId, owed: 0 }]);
});
