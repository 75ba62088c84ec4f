import { addPublicListing } from '../../testing/test-listings';
import { testBrowser } from '../../testing/test-push';
import { EVERY_ROLE } from '../../testing/test-site';

async function notificationUrl(site) {
  await addPublicListing(site);
  return {
    url: `/api/notifications/${(await site.call('agent', 'GET /api/notifications')).body.latest[0].id}/read`,
  };
}

export const notificationAccess = {
  'GET /api/notifications': { roles: EVERY_ROLE },
  'GET /api/notifications/push-key': { roles: EVERY_ROLE },
  'PUT /api/notifications/push-subscription': {
    roles: EVERY_ROLE,
    prepare: () => ({ body: testBrowser('https://127.0.0.1:1/never-called').subscription }),
  },
  'PUT /api/notifications/read': { roles: EVERY_ROLE, prepare: () => ({ body: { upTo: 1 } }) },
  'PUT /api/notifications/{id}/read': {
    roles: EVERY_ROLE,
    stranger: 'agent2',
    prepare: notificationUrl,
  },
};
