import type {
  ComingViewings,
  ContactQuery,
  Inquiry,
  InquiryActivity,
  LeadDetails,
  LeadInput,
  SomeInquiries,
  Viewing,
  ViewingInput,
  WeeklyInquiries,
} from '@agent-panel/validation/leads';
import type { Listing } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { inquiriesApi } from './inquiries-api';
import { userTimeZone } from './local-time';

const LISTING_CHOICES = 20;

/** As a form holds it, before the server has checked it. */
type Typed<Input> = Partial<Record<keyof Input, unknown>>;

const providesTags = ['Inquiries'] as const;
const invalidatesTags = providesTags;

export const {
  useActivityQuery,
  useSameContactQuery,
  useComingViewingsQuery,
  useWeeklyQuery,
  useListingChoicesQuery,
  useAddLeadMutation,
  useCorrectLeadMutation,
  useSetFollowUpMutation,
  useSaveViewingMutation,
  useCancelViewingMutation,
} = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    activity: build.query<InquiryActivity, number>({
      query: (id) => `/api/enquiries/${id}/activity`,
      providesTags,
    }),
    sameContact: build.query<SomeInquiries, ContactQuery>({
      query: ({ phone, email }) => ({
        url: '/api/enquiries/same-contact',
        params: { phone: phone ?? undefined, email: email ?? undefined },
      }),
    }),
    comingViewings: build.query<ComingViewings, undefined>({
      query: () => ({ url: '/api/enquiries/viewings', params: { timeZone: userTimeZone() } }),
      providesTags,
    }),
    weekly: build.query<WeeklyInquiries, undefined>({
      query: () => ({ url: '/api/enquiries/weekly', params: { timeZone: userTimeZone() } }),
      providesTags,
    }),
    listingChoices: build.query<Page<Listing>, string>({
      query: (search) => ({
        url: '/api/property/search',
        params: { search, size: LISTING_CHOICES },
      }),
    }),
    addLead: build.mutation<Inquiry, Typed<LeadInput>>({
      query: (body) => ({ url: '/api/enquiries/leads', method: 'POST', body }),
      invalidatesTags,
    }),
    correctLead: build.mutation<Inquiry, { id: number; body: Typed<LeadDetails> }>({
      query: ({ id, body }) => ({ url: `/api/enquiries/${id}/details`, method: 'PUT', body }),
      invalidatesTags,
    }),
    setFollowUp: build.mutation<Inquiry, { id: number; followUpAt: string | null | undefined }>({
      query: ({ id, ...body }) => ({
        url: `/api/enquiries/follow-up/${id}`,
        method: 'PATCH',
        body,
      }),
      invalidatesTags,
    }),
    saveViewing: build.mutation<
      Viewing,
      { inquiryId: number; id: number | undefined; body: Typed<ViewingInput> }
    >({
      query: ({ inquiryId, id, body }) =>
        id
          ? { url: `/api/viewings/${id}`, method: 'PUT', body }
          : { url: `/api/enquiries/${inquiryId}/viewings`, method: 'POST', body },
      invalidatesTags,
    }),
    cancelViewing: build.mutation<Viewing, number>({
      query: (id) => ({ url: `/api/viewings/${id}/cancel`, method: 'POST' }),
      invalidatesTags,
    }),
  }),
});
