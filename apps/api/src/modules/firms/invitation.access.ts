import { createInvitation } from './invitation-changes';

const PATH = '/api/admin/agent_agency_rs';

const own = (urlOf) => ({
  roles: ['agent'],
  stranger: 'agent2',
  prepare: async (site) => ({ url: PATH + (await urlOf(site)) }),
});

const invite = ({ db, ids }, agency) =>
  createInvitation(db, { agentId: ids.agent, agencyId: ids[agency] });

export const invitationAccess = {
  'POST /api/auth/invitation/read': 'public',
  'POST /api/auth/invitation/accept': 'public',
  'POST /api/auth/invitation/decline': 'public',
  [`GET ${PATH}/agent/requests`]: own(({ ids }) => `/agent/requests?agentId=${ids.agent}`),
  [`GET ${PATH}/agent/requests/{id}`]: own(
    async (site) => `/agent/requests/${await invite(site, 'agency')}`,
  ),
  [`PUT ${PATH}/update-status`]: own(
    async (site) =>
      `/update-status?status=REJECTED&relationshipId=${await invite(site, 'agency2')}`,
  ),
};
