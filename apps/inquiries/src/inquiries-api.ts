import { API_DEFAULTS, callTo } from '@agent-panel/api-client';
import { addInquiries, type InquiryStatus } from '@agent-panel/domain/leads';
import type { Inquiry, InquiryPage, InquiryQuery } from '@agent-panel/validation/leads';
import { createApi } from '@reduxjs/toolkit/query/react';

export type InquiryChange = { status: InquiryStatus } | { note: string };

/** Colleagues work on the same inquiries, so whatever is open asks again. */
export const LIVE = { pollingInterval: 10_000 };

/** One tag, since a change to a lead, a client or a viewing shows in each of the others. */
export const providesTags = ['Inquiries'] as const;

/** A refusal reloads too: it often means that someone else has changed the record. */
export const invalidatesTags = [...providesTags];

export const PAGE_SIZE = 20;

const reads = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Inquiries'],
  endpoints: (build) => ({
    searchInquiries: build.query<InquiryPage, InquiryQuery>({
      query: ({ q, ...params }) =>
        callTo('GET /api/enquiries/search', { params: { ...params, q: q || undefined } }),
      providesTags,
    }),
    inquiry: build.query<Inquiry, string>({
      query: (id) => callTo('GET /api/enquiries/{id}', { path: { id } }),
      providesTags,
    }),
  }),
});

function applyToPage(page: InquiryPage, inquiry: Inquiry, change: InquiryChange): void {
  page.content = page.content.map((row) => (row.id === inquiry.id ? { ...row, ...change } : row));
  if ('status' in change) {
    page.counts = addInquiries(addInquiries(page.counts, inquiry.status, -1), change.status, 1);
  }
}

export const inquiriesApi = reads.injectEndpoints({
  endpoints: (build) => ({
    changeInquiry: build.mutation<Inquiry, { inquiry: Inquiry; change: InquiryChange }>({
      query: ({ inquiry, change }) =>
        'note' in change
          ? callTo('PATCH /api/enquiries/note/{id}', { path: { id: inquiry.id }, body: change })
          : callTo('PATCH /api/enquiries/{id}', { path: { id: inquiry.id }, body: change }),
      invalidatesTags,
      // Undone here as well as reloaded: without a connection the reload fails too.
      async onQueryStarted({ inquiry, change }, { dispatch, getState, queryFulfilled }) {
        const { selectCachedArgsForQuery, updateQueryData } = reads.util;
        const patches = [
          dispatch(
            updateQueryData('inquiry', String(inquiry.id), (shown) => ({ ...shown, ...change })),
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

export const { useSearchInquiriesQuery, useInquiryQuery, useChangeInquiryMutation } = inquiriesApi;
