import { API_DEFAULTS, callTo, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type {
  AuditEntry,
  Firm,
  FirmSettingsInput,
  HandOver,
  InvitationOutcome,
  InvitationsInput,
  MemberChange,
  FigureItem,
  FigureQuery,
  Meeting,
  SpendInput,
  TargetInput,
  Period,
  LockedFile,
  Person,
  PersonQuery,
  SentInvitation,
} from '@agent-panel/validation/firms';
import { createApi } from '@reduxjs/toolkit/query/react';

export const AS_FILE = { expect: 'blob', timeoutMs: UPLOAD_TIMEOUT_MS } as const;

export const brokerageApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Firm', 'Invitations', 'Meeting', 'Sources'],
  endpoints: (build) => ({
    firm: build.query<Firm, undefined>({
      query: () => callTo('GET /api/agency'),
      providesTags: ['Firm'],
    }),
    changeFirm: build.mutation<Firm, FirmSettingsInput>({
      query: (body) => callTo('PATCH /api/agency', { body }),
      invalidatesTags: ['Firm'],
    }),
    changeMember: build.mutation<Firm, MemberChange & { id: number }>({
      query: ({ id, ...body }) => callTo('PATCH /api/agency/team/{id}', { path: { id }, body }),
      invalidatesTags: ['Firm'],
    }),
    removeMember: build.mutation<HandOver, { id: number; handOverTo: number }>({
      query: ({ id, ...body }) =>
        callTo('POST /api/agency/team/{id}/remove', { path: { id }, body }),
      invalidatesTags: ['Firm'],
    }),
    assignQueue: build.mutation<HandOver, number>({
      query: (agentId) => callTo('PUT /api/agency/queue', { body: { agentId } }),
      invalidatesTags: ['Firm'],
    }),
    invitations: build.query<SentInvitation[], undefined>({
      query: () => callTo('GET /api/agency/invited'),
      providesTags: ['Invitations'],
    }),
    /** An admin names the agency. */
    invite: build.mutation<InvitationOutcome[], InvitationsInput & { agencyId?: number }>({
      query: ({ agencyId: id, ...body }) =>
        id
          ? callTo('PUT /api/admin/agencies/{id}/invited', { path: { id }, body })
          : callTo('PUT /api/agency/invited', { body }),
      invalidatesTags: ['Invitations'],
    }),
    withdrawInvitation: build.mutation<null, SentInvitation>({
      query: ({ id, hasAccount }) =>
        callTo(
          hasAccount
            ? 'DELETE /api/agency/invitations/{id}'
            : 'DELETE /api/agency/invitation-links/{id}',
          { path: { id } },
        ),
      invalidatesTags: ['Invitations'],
    }),
    meeting: build.query<Meeting, Period>({
      query: (params) => callTo('GET /api/agency/meeting', { params }),
      providesTags: ['Meeting', 'Firm'],
    }),
    figureList: build.query<Page<FigureItem>, FigureQuery>({
      query: ({ hasNoLead, ...params }) =>
        callTo('GET /api/agency/meeting/list', {
          params: { ...params, hasNoLead: String(hasNoLead ?? false) },
        }),
      providesTags: ['Meeting'],
    }),
    setSpend: build.mutation<null, SpendInput>({
      query: (body) => callTo('PUT /api/agency/spend', { body }),
      invalidatesTags: ['Meeting', 'Sources'],
    }),
    setTarget: build.mutation<null, TargetInput>({
      query: (body) => callTo('PUT /api/agency/targets', { body }),
      invalidatesTags: ['Meeting'],
    }),
    sources: build.query<{ sources: string[] }, undefined>({
      query: () => callTo('GET /api/enquiries/sources'),
      providesTags: ['Sources'],
    }),
    setSources: build.mutation<{ sources: string[] }, string[]>({
      query: (sources) => callTo('PUT /api/enquiries/sources', { body: { sources } }),
      invalidatesTags: ['Sources'],
    }),
    audit: build.query<Page<AuditEntry>, number>({
      query: (page) => callTo('GET /api/agency/audit', { params: { page, size: 25 } }),
    }),
    findPerson: build.mutation<Person, PersonQuery>({
      query: (body) => callTo('POST /api/agency/people/find', { body }),
    }),
    lockedFiles: build.query<Page<LockedFile>, number>({
      query: (page) => callTo('GET /api/agency/locked-files', { params: { page, size: 10 } }),
      providesTags: ['Firm'],
    }),
    erasePerson: build.mutation<{ leads: number }, PersonQuery>({
      query: (body) => callTo('POST /api/agency/people/erase', { body }),
      invalidatesTags: ['Firm'],
    }),
  }),
});

export const {
  useFirmQuery,
  useChangeFirmMutation,
  useChangeMemberMutation,
  useRemoveMemberMutation,
  useAssignQueueMutation,
  useInvitationsQuery,
  useInviteMutation,
  useWithdrawInvitationMutation,
  useMeetingQuery,
  useFigureListQuery,
  useSetSpendMutation,
  useSetTargetMutation,
  useSourcesQuery,
  useSetSourcesMutation,
  useAuditQuery,
  useFindPersonMutation,
  useErasePersonMutation,
  useLockedFilesQuery,
} = brokerageApi;
