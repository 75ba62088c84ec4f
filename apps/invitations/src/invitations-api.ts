import { allOf, API_DEFAULTS, equals, callTo } from '@agent-panel/api-client';
import type { InvitationAnswer, InvitationStatus } from '@agent-panel/domain/core';
import type { Invitation, Profile } from '@agent-panel/validation/agents';
import type { Listing } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { createApi } from '@reduxjs/toolkit/query/react';
import { readInvitations, type InvitationPage } from './read-invitations';

export const PAGE_SIZE = 10;

type OwnWork = Record<'listings' | 'leads', number>;

interface InvitationSearch {
  agentId: number;
  page: number;
  status?: InvitationStatus;
  search?: string;
}

export const invitationsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Invitations', 'Listings', 'Membership'],
  endpoints: (build) => ({
    /** Null for an answer in none of the known shapes. */
    invitations: build.query<InvitationPage | null, InvitationSearch>({
      query: (params) =>
        callTo('GET /api/admin/agent_agency_rs/agent/requests', {
          params: { ...params, size: PAGE_SIZE },
        }),
      transformResponse: readInvitations,
      providesTags: ['Invitations'],
    }),
    invitation: build.query<Invitation, string>({
      query: (id) => callTo('GET /api/admin/agent_agency_rs/agent/requests/{id}', { path: { id } }),
      providesTags: ['Invitations'],
    }),
    answerInvitation: build.mutation<unknown, { relationshipId: number; status: InvitationAnswer }>(
      {
        query: (params) => callTo('PUT /api/admin/agent_agency_rs/update-status', { params }),
        invalidatesTags: ['Invitations'],
      },
    ),
    leaveAgency: build.mutation<null, undefined>({
      query: () => callTo('PUT /api/agency/leave'),
      invalidatesTags: ['Invitations'],
    }),
    ownWork: build.query<OwnWork, undefined>({
      query: () => callTo('GET /api/agency/own-work'),
      providesTags: ['Listings'],
    }),
    giveOwnWork: build.mutation<OwnWork, undefined>({
      query: () => callTo('PUT /api/agency/own-work/give'),
      invalidatesTags: ['Listings'],
    }),
    ownAgency: build.query<Profile['agency'], undefined>({
      query: () => callTo('GET /api/profile'),
      transformResponse: (answer: { data: { profile: Profile } }) => answer.data.profile.agency,
      providesTags: ['Membership'],
    }),
    agencyListings: build.query<Page<Listing>, { agencyId: number; page: number; size: number }>({
      query: ({ agencyId, ...paging }) =>
        callTo('GET /api/property/search', {
          params: {
            ...paging,
            search: allOf(equals('agencyId', agencyId), equals('isPublic', 1)),
          },
        }),
      providesTags: ['Listings'],
    }),
  }),
});

export const {
  useInvitationsQuery,
  useInvitationQuery,
  useAnswerInvitationMutation,
  useLeaveAgencyMutation,
  useOwnWorkQuery,
  useGiveOwnWorkMutation,
  useOwnAgencyQuery,
  useAgencyListingsQuery,
} = invitationsApi;
