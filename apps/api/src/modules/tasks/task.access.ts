import { DEALERS as roles, succeed } from '../../testing/test-deals';

const TASK = { title: 'Send the floor plan', dueAt: '2027-06-05T10:00:00Z' };
const own = (body?) => ({
  roles,
  stranger: 'agent2',
  prepare: async (site) => ({
    url: `/api/tasks/${(await succeed(site, 'agent', 'POST /api/tasks', TASK)).id}`,
    body,
  }),
});

export const taskAccess = {
  'GET /api/tasks': { roles },
  'POST /api/tasks': { roles, prepare: () => ({ body: TASK }) },
  'PATCH /api/tasks/{id}': own({ isDone: true }),
  'DELETE /api/tasks/{id}': own(),
};
