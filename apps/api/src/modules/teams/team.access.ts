import { addMember } from '../../testing/test-firms';
import { createInvitation } from '../firms';

// `agent` is in no firm. What each place in a firm may see is in `who-sees-what.spec.ts`.
const managers = { roles: ['agency'] };
const withBody = (body) => ({ ...managers, prepare: () => ({ body }) });
const INVITED = { emails: 'new@example.com' };

const ofMember = (name, path, body) => ({
  ...managers,
  stranger: 'agency2',
  prepare: async (site) => ({
    url: `/api/agency/team/${await addMember(site, name)}${path}`,
    body,
  }),
});

export const teamAccess = {
  'GET /api/agency': managers,
  'PATCH /api/agency': withBody({ onUnanswered: 'alert' }),
  'GET /api/agency/colleagues': managers,
  'GET /api/agency/team': managers,
  'PATCH /api/agency/team/{id}': ofMember('promoted', '', { role: 'manager' }),
  'POST /api/agency/team/{id}/remove': ofMember('removed', '/remove', {}),
  'PUT /api/agency/leave': { roles: ['agent'] },
  'PUT /api/agency/assignments': withBody({ agentId: null }),
  'PUT /api/agency/queue': {
    ...managers,
    prepare: async (site) => ({ body: { agentId: await addMember(site, 'receiver') } }),
  },
  'GET /api/agency/performance': {
    ...managers,
    prepare: () => ({ url: '/api/agency/performance?from=2026-01-01&to=2026-01-31' }),
  },
  'GET /api/agency/audit': managers,
  'GET /api/agency/export': managers,
  'GET /api/agency/own-work': { roles: ['agent'] },
  'PUT /api/agency/own-work/give': {
    roles: ['giver'],
    prepare: async (site) => void (await addMember(site, 'giver')),
  },
  'PUT /api/agency/duty': {
    roles: ['standby'],
    async prepare(site) {
      await addMember(site, 'standby');
      return { body: { isOnDuty: false } };
    },
  },
  'GET /api/admin/agencies': { roles: ['admin'] },
  'POST /api/admin/agencies': {
    roles: ['founder'],
    async prepare(site) {
      await site.addAccount('founder', 1);
      return { body: { name: 'New Firm', email: 'new-firm@example.com' } };
    },
    alsoAllows: ['admin'],
  },
  'PATCH /api/admin/agencies/{id}': {
    roles: ['admin'],
    prepare: (site) => ({
      url: `/api/admin/agencies/${site.ids.agency}`,
      body: { approvesOwn: false },
    }),
  },
  'GET /api/agency/invited': managers,
  'PUT /api/agency/invited': withBody(INVITED),
  'PUT /api/admin/agencies/{id}/invited': {
    roles: ['admin'],
    prepare: (site) => ({ url: `/api/admin/agencies/${site.ids.agency}/invited`, body: INVITED }),
  },
  'DELETE /api/agency/invitation-links/{id}': {
    ...managers,
    stranger: 'agency2',
    async prepare(site) {
      await site.call('agency', 'PUT /api/agency/invited', INVITED);
      const [{ id }] = (await site.call('agency', 'GET /api/agency/invited')).body;
      return { url: `/api/agency/invitation-links/${id}` };
    },
  },
  'GET /api/agency/invitations': managers,
  'POST /api/agency/invitations': {
    ...managers,
    async prepare(site) {
      await site.addAccount('invited', 5);
      return { body: { email: 'invited@example.com' } };
    },
  },
  'DELETE /api/agency/invitations/{id}': {
    ...managers,
    stranger: 'agency2',
    async prepare(site) {
      const parties = { agencyId: site.ids.agency, agentId: await site.addAccount('uninvited', 5) };
      return { url: `/api/agency/invitations/${await createInvitation(site.db, parties)}` };
    },
  },
};
