async function failedJobUrl(site) {
  const { id } = await site.db
    .insertInto('jobs')
    .values({ kind: 'test', payload: '{}', attempts: 1, lastError: 'No.', createdAt: '2026-01-01' })
    .returning('id')
    .executeTakeFirstOrThrow();
  return `/api/admin/jobs/${id}`;
}

const roles = ['admin'];

export const jobAccess = {
  'GET /api/admin/jobs': { roles },
  'PUT /api/admin/jobs/{id}/retry': {
    roles,
    prepare: async (site) => ({ url: `${await failedJobUrl(site)}/retry` }),
  },
  'DELETE /api/admin/jobs/{id}': {
    roles,
    prepare: async (site) => ({ url: await failedJobUrl(site) }),
  },
};
