import { randomUUID } from 'node:crypto';

const BODY = { values: { name: 'Unit 4' }, version: 0 };

async function addDraft(site) {
  const url = `/api/drafts/${randomUUID()}`;
  await site.call('agent', `PUT ${url}`, BODY);
  return { url };
}

export const draftAccess = {
  'GET /api/drafts': { roles: ['agent'] },
  'GET /api/drafts/{id}': { roles: ['agent'], stranger: 'agent2', prepare: addDraft },
  'PUT /api/drafts/{id}': {
    roles: ['agent'],
    prepare: () => ({ url: `/api/drafts/${randomUUID()}`, body: BODY }),
  },
  'DELETE /api/drafts/{id}': { roles: ['agent'], stranger: 'agent2', prepare: addDraft },
};
