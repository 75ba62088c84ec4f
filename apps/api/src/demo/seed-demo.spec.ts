import { readPriceGuide } from '../modules/owners/price-guide';
import { setUpSite } from '../testing/test-site';
import { seedDemo } from './seed-demo';

const site = setUpSite();

it('writes nothing into a database that has accounts', async () => {
  expect(await seedDemo(site.app, 'demo-password')).toBe(false);
  expect(await site.db.selectFrom('listings').select('id').execute()).toEqual([]);
});

it('seeds an empty database once, with listings in every state', async () => {
  await site.db.deleteFrom('sessions').execute();
  await site.db.deleteFrom('firms').execute();
  await site.db.deleteFrom('accounts').execute();
  const states = async () =>
    (await site.db.selectFrom('listings').selectAll().execute()).map(
      (row) => `${row.statusId} ${row.developerApprovalStatus}`,
    );

  await seedDemo(site.app, 'demo-password');
  const seeded = await states();
  expect(new Set(seeded)).toEqual(
    new Set(['1 APPROVED', '8 APPROVED', '9 APPROVED', '10 PENDING', '10 REJECTED', '11 APPROVED']),
  );

  const rentals = site.db.selectFrom('listings').select('rentalPeriod').distinct();
  expect(await rentals.where('saleTypeId', '=', 2).execute()).toEqual([{ rentalPeriod: 'year' }]);

  const signIn = { email: 'agency@example.com', password: 'demo-password' };
  site.tokens.agency = (await site.call(null, 'POST /api/auth/signin', signIn)).body.token;
  const { feeds, connections } = (await site.call('agency', 'GET /api/agency/portals')).body;
  expect(feeds.map(({ listings }) => listings > 0)).toEqual([true, true]);
  expect(connections.filter(({ isConnected }) => isConnected)).toEqual([]);

  const reported = await site.db
    .selectFrom('listings')
    .selectAll()
    .where('name', 'like', 'Boulevard%')
    .executeTakeFirst();
  const { asking, won } = await readPriceGuide(site.db, reported);
  expect(new Set([...asking, ...won].map(({ on }) => on)).size).toBe(3);

  expect(await seedDemo(site.app, 'demo-password')).toBe(true);
  expect(await states()).toHaveLength(seeded.length);
}, 180_000);
