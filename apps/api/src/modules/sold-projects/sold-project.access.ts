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
};
