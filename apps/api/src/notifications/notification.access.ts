import { addPublicListing } from '../testing/test-listings';

async function notificationUrl(site) {
  await addPublicListing(site);
  return {
    url: `/api/notifications/${(await site.call('agent', 'GET /api/notifications')).body.latest[0].id}/read`,
  };
}

export const notificationAccess = {
  'GET /api/notifications': { roles: ['agent'] },
  'PUT /api/notifications/read': { roles: ['agent'], prepare: () => ({ body: { upTo: 1 } }) },
  'PUT /api/notifications/{id}/read': {
    roles: ['agent'],
    stranger: 'agent2',
    prepare: notificationUrl,
  },
};
