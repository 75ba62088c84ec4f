import { ADDED_PLACES, callTo } from '@agent-panel/api-client';
import type { AddedPlaces } from '@agent-panel/domain/core';
import type { Requirement } from '@agent-panel/domain/deals';
import type { Page } from '@agent-panel/validation/core';
import type {
  Buyer,
  CallToMake,
  ListingMatch,
  SentShortlist,
  ShortlistInput,
} from '@agent-panel/validation/deals';
import { inquiriesApi, invalidatesTags, providesTags } from '../inquiries-api';

const size = 10;

export const {
  useAddedPlacesQuery,
  useBuyerQuery,
  useSaveRequirementMutation,
  useListingMatchesQuery,
  useCallsQuery,
  useMarkCallMutation,
  useMakeShortlistMutation,
  useEndShortlistMutation,
} = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    addedPlaces: build.query<AddedPlaces, undefined>(ADDED_PLACES),
    buyer: build.query<Buyer, number>({
      query: (id) => callTo('GET /api/enquiries/{id}/client', { path: { id } }),
      providesTags,
    }),
    saveRequirement: build.mutation<unknown, { id: number; body: Requirement | null }>({
      query: ({ id, body }) =>
        body
          ? callTo('PUT /api/enquiries/{id}/requirement', { path: { id }, body })
          : callTo('DELETE /api/enquiries/{id}/requirement', { path: { id } }),
      invalidatesTags,
    }),
    listingMatches: build.query<Page<ListingMatch>, { id: number; page: number }>({
      query: ({ id, page }) =>
        callTo('GET /api/enquiries/{id}/matches', { path: { id }, params: { page, size } }),
      providesTags,
    }),
    calls: build.query<Page<CallToMake>, { page?: number; size: number }>({
      query: (params) => callTo('GET /api/calls-to-make', { params }),
      providesTags,
    }),
    markCall: build.mutation<null, { id: number; isDone: boolean }>({
      query: ({ id, ...body }) => callTo('PUT /api/calls-to-make/{id}', { path: { id }, body }),
      invalidatesTags,
    }),
    makeShortlist: build.mutation<SentShortlist, ShortlistInput>({
      query: (body) => callTo('POST /api/shortlists', { body }),
      invalidatesTags,
    }),
    endShortlist: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/shortlists/{id}/link', { path: { id } }),
      invalidatesTags,
    }),
  }),
});
