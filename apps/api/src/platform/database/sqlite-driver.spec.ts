import { setUpSite } from '../../testing/test-site';

const site = setUpSite({ DATABASE_URL: undefined });

it('answers reads during a transaction, and holds writes back until it ends', async () => {
  const add = (db, key) =>
    db.insertInto('rateLimits').values({ key, hits: 0, resetsAt: '9999' }).execute();
  const keys = () => site.db.selectFrom('rateLimits').select('key').where('hits', '=', 0).execute();
  let waiting;

  const undone = site.db.transaction().execute(async (transaction) => {
    await add(transaction, 'inside');
    waiting = add(site.db, 'outside');
    expect(await keys()).toEqual([]);
    throw new Error('Roll back');
  });
  await expect(undone).rejects.toThrow('Roll back');
  await waiting;
  expect(await keys()).toEqual([{ key: 'outside' }]);
});
