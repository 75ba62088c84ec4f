import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type { SentInvitation, TeamMember } from '@agent-panel/validation/agents';
import { deskApi } from '../desk-api';

export const { useTeamQuery, useSentInvitationsQuery, useInviteMutation } = deskApi.injectEndpoints(
  {
    endpoints: (build) => ({
      team: build.query<Page<TeamMember>, number>({
        query: (page) => callTo('GET /api/agency/team', { params: { page } }),
      }),
      sentInvitations: build.query<Page<SentInvitation>, number>({
        query: (page) => callTo('GET /api/agency/invitations', { params: { page } }),
        providesTags: ['Invitations'],
      }),
      invite: build.mutation<unknown, { email: string }>({
        query: (body) => callTo('POST /api/agency/invitations', { body }),
        invalidatesTags: ['Invitations'],
      }),
    }),
  },
);
