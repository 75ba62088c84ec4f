import { addSoldProject, DEALERS, soldProject } from '../../testing/test-deals';

const ofSold = (body?) => ({
  roles: DEALERS,
  stranger: 'agent2',
  prepare: async (site) => ({
    url: `/api/agency/projects/${(await addSoldProject(site)).id}`,
    body,
  }),
});

export const soldProjectAccess = {
  'GET /api/agency/projects': { roles: DEALERS },
  'POST /api/agency/projects': { roles: DEALERS, prepare: () => ({ body: soldProject() }) },
  'GET /api/agency/projects/{id}': ofSold(),
  'PUT /api/agency/projects/{id}': ofSold(soldProject()),
  'PUT /api/agency/projects/{id}/page': {
    roles: ['agency', 'agent'],
    stranger: 'agent2',
    async prepare(site) {
      await site.call('admin', `PUT /api/admin/agencies/${site.ids.agency}/front`, {
        isShown: true,
      });
      const { id } = await addSoldProject(site, {}, 'agency');
      return { url: `/api/agency/projects/${id}/page`, body: { isShown: false } };
    },
  },
};
