import type { Page } from '@agent-panel/validation/core';
import type { SentInvitation, TeamMember } from '@agent-panel/validation/agents';
import { deskApi } from '../desk-api';

export const { useTeamQuery, useSentInvitationsQuery, useInviteMutation } = deskApi.injectEndpoints(
  {
    endpoints: (build) => ({
      team: build.query<Page<TeamMember>, number>({
        query: (page) => ({ url: '/api/agency/team', params: { page } }),
      }),
      sentInvitations: build.query<Page<SentInvitation>, number>({
        query: (page) => ({ url: '/api/agency/invitations', params: { page } }),
        providesTags: ['Invitations'],
      }),
      invite: build.mutation<unknown, { email: string }>({
        query: (body) => ({ url: '/api/agency/invitations', method: 'POST', body }),
        invalidatesTags: ['Invitations'],
      }),
    }),
  },
);
