import { DAY_MS } from '../../platform/jobs/define-job';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { KEPT_DAYS, purgeNotifications } from './purge-notifications';

const site = setUpSite();

it('removes only the notifications that are past their time', async () => {
  for (const days of [KEPT_DAYS + 1, KEPT_DAYS - 1]) {
    const name = `${days} days old`;
    await addPublicListing(site, { name });
    await site.db
      .updateTable('notifications')
      .set({ createdAt: new Date(Date.now() - days * DAY_MS).toISOString() })
      .where('subjectName', '=', name)
      .execute();
  }
  await purgeNotifications.run(site.app, null);
  const { latest } = (await site.call('agent', 'GET /api/notifications')).body;
  expect(latest.map(({ title }) => title)).toEqual([`${KEPT_DAYS - 1} days old is now public`]);
});
