import { addClient, DEALERS as roles, succeed } from '../../testing/test-deals';

export const diaryAccess = {
  'GET /api/viewings': {
    roles,
    stranger: 'agent2',
    prepare: async (site) => ({
      url: `/api/viewings?from=2027-06-05T00:00:00Z&until=2027-06-06T00:00:00Z&agentOf=${await addClient(site)}`,
    }),
  },
  'PUT /api/viewings/{id}/outcome': {
    roles,
    stranger: 'agent2',
    async prepare(site) {
      const route = `POST /api/enquiries/${await addClient(site)}/viewings`;
      const { id } = await succeed(site, 'agent', route, { startsAt: '2027-06-05T10:00:00Z' });
      return { url: `/api/viewings/${id}/outcome`, body: { outcome: 'interested' } };
    },
  },
  'GET /api/calendar-address': { roles },
  'PUT /api/calendar-address': { roles },
  'DELETE /api/calendar-address': { roles },
  'GET /api/calendars/{token}/viewings.ics': 'public',
};
