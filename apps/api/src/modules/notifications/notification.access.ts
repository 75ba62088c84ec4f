import { addPublicListing } from '../../testing/test-listings';
import { EVERY_ROLE } from '../../testing/test-site';

async function notificationUrl(site) {
  await addPublicListing(site);
  return {
    url: `/api/notifications/${(await site.call('agent', 'GET /api/notifications')).body.latest[0].id}/read`,
  };
}

export const notificationAccess = {
  'GET /api/notifications': { roles: EVERY_ROLE },
  'PUT /api/notifications/read': { roles: EVERY_ROLE, prepare: () => ({ body: { upTo: 1 } }) },
  'PUT /api/notifications/{id}/read': {
    roles: EVERY_ROLE,
    stranger: 'agent2',
    prepare: notificationUrl,
  },
};
