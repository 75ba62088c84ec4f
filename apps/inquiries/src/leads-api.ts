import { callTo } from '@agent-panel/api-client';
import { userTimeZone } from '@agent-panel/ui/leads';
import type {
  ContactQuery,
  Inquiry,
  KnownContact,
  LeadCorrection,
  LeadInput,
  ReadMessage,
  WeeklyInquiries,
} from '@agent-panel/validation/leads';
import type { OwnListing } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { inquiriesApi, invalidatesTags, providesTags } from './inquiries-api';

const LISTING_CHOICES = 20;

export const {
  useSameContactQuery,
  useWeeklyQuery,
  useListingChoicesQuery,
  useAddLeadMutation,
  useOwnSourcesQuery,
  useReadMessageMutation,
  useCorrectLeadMutation,
  useSetFollowUpMutation,
} = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    sameContact: build.query<KnownContact, ContactQuery>({
      query: ({ phone, email }) =>
        callTo('GET /api/enquiries/same-contact', {
          params: { phone: phone ?? undefined, email: email ?? undefined },
        }),
    }),
    weekly: build.query<WeeklyInquiries, undefined>({
      query: () => callTo('GET /api/enquiries/weekly', { params: { timeZone: userTimeZone() } }),
      providesTags,
    }),
    listingChoices: build.query<Page<OwnListing>, { q: string; isInFirm: boolean }>({
      query: ({ q, isInFirm }) =>
        callTo(isInFirm ? 'GET /api/agency/stock' : 'GET /api/property/mine', {
          params: { q, size: LISTING_CHOICES },
        }),
    }),
    ownSources: build.query<{ sources: string[] }, undefined>({
      query: () => callTo('GET /api/enquiries/sources'),
    }),
    addLead: build.mutation<Inquiry, LeadInput>({
      query: (body) => callTo('POST /api/enquiries/leads', { body }),
      invalidatesTags,
    }),
    readMessage: build.mutation<ReadMessage, string>({
      query: (text) => callTo('POST /api/enquiries/read-message', { body: { text } }),
    }),

    correctLead: build.mutation<Inquiry, { id: number; body: LeadCorrection }>({
      query: ({ id, body }) => callTo('PATCH /api/enquiries/{id}/details', { path: { id }, body }),
      invalidatesTags,
    }),
    setFollowUp: build.mutation<Inquiry, { id: number; followUpAt: string | null }>({
      query: ({ id, ...body }) =>
        callTo('PATCH /api/enquiries/follow-up/{id}', { path: { id }, body }),
      invalidatesTags,
    }),
  }),
});
