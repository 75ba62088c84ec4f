import { API_DEFAULTS, callTo } from '@agent-panel/api-client';
import { addInquiries, type InquiryStatus, type LeadHeat } from '@agent-panel/domain/leads';
import { userTimeZone } from '@agent-panel/ui/leads';
import type { DayPage, LeadPage, PersonPage } from '@agent-panel/validation/clients';
import type { Inquiry, InquiryPage, InquiryQuery } from '@agent-panel/validation/leads';
import { createApi } from '@reduxjs/toolkit/query/react';

export type InquiryChange =
  { status: InquiryStatus } | { note: string } | { heat: LeadHeat | null };

/** Colleagues work on the same inquiries, so whatever is open asks again. */
export const LIVE = { pollingInterval: 10_000 };

/** One tag, since a change to a lead, a client or a viewing shows in each of the others. */
export const providesTags = ['Inquiries'] as const;

/** A refusal reloads too: it often means that someone else has changed the record. */
export const invalidatesTags = [...providesTags];

export const PAGE_SIZE = 20;

const zone = (): { timeZone: string } => ({ timeZone: userTimeZone() });

const reads = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Inquiries'],
  endpoints: (build) => ({
    searchInquiries: build.query<InquiryPage, InquiryQuery>({
      query: ({ q, ...params }) =>
        callTo('GET /api/enquiries/search', { params: { ...params, q: q || undefined } }),
      providesTags,
    }),
    leadPage: build.query<LeadPage, string>({
      query: (id) => callTo('GET /api/enquiries/{id}/page', { path: { id }, params: zone() }),
      providesTags,
    }),
    personPage: build.query<PersonPage, number>({
      query: (id) => callTo('GET /api/contacts/{id}/page', { path: { id }, params: zone() }),
      providesTags,
    }),
    today: build.query<DayPage, undefined>({
      query: () => callTo('GET /api/today', { params: zone() }),
      providesTags,
    }),
  }),
});

function applyToPage(page: InquiryPage, inquiry: Inquiry, change: InquiryChange): void {
  // In place, so that the other rows stay the same objects.
  Object.assign(page.content.find(({ id }) => id === inquiry.id) ?? {}, change);
  if ('status' in change) {
    page.counts = addInquiries(addInquiries(page.counts, inquiry.status, -1), change.status, 1);
  }
}

export const inquiriesApi = reads.injectEndpoints({
  endpoints: (build) => ({
    changeInquiry: build.mutation<Inquiry, { inquiry: Inquiry; change: InquiryChange }>({
      query({ inquiry: { id }, change }) {
        const path = { id };
        if ('heat' in change) return callTo('PUT /api/enquiries/{id}/heat', { path, body: change });
        return 'note' in change
          ? callTo('PATCH /api/enquiries/note/{id}', { path, body: change })
          : callTo('PATCH /api/enquiries/{id}', { path, body: change });
      },
      invalidatesTags,
      // Undone here as well as reloaded: without a connection the reload fails too.
      async onQueryStarted({ inquiry, change }, { dispatch, getState, queryFulfilled }) {
        const { selectCachedArgsForQuery, updateQueryData } = reads.util;
        const patches = [
          dispatch(
            updateQueryData(
              'leadPage',
              String(inquiry.id),
              (page) => void Object.assign(page.inquiry, change),
            ),
          ),
          ...selectCachedArgsForQuery(getState(), 'searchInquiries').map((query) =>
            dispatch(
              updateQueryData('searchInquiries', query, (page) =>
                applyToPage(page, inquiry, change),
              ),
            ),
          ),
        ];
        await queryFulfilled.catch(() => patches.forEach((patch) => patch.undo()));
      },
    }),
  }),
});

export const {
  useSearchInquiriesQuery,
  useLeadPageQuery,
  usePersonPageQuery,
  useTodayQuery,
  useChangeInquiryMutation,
} = inquiriesApi;
