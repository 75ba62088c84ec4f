import { callTo } from '@agent-panel/api-client';
import { LISTING_STATUS, type ListingSort, type Reviewer } from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

interface Decision {
  reviewer: Reviewer;
  listing: Pick<Listing, 'id' | 'version'>;
}

export const {
  useQueueQuery,
  useListingQuery,
  useApproveListingMutation,
  useRejectListingMutation,
} = deskApi.injectEndpoints({
  endpoints: (build) => ({
    queue: build.query<Page<Listing>, { search: string; sort: ListingSort; page: number }>({
      query: (params) => callTo('GET /api/property/search', { params }),
      providesTags: ['Listings'],
    }),
    listing: build.query<Listing, string>({
      query: (id) => callTo('GET /api/property/{id}', { path: { id } }),
      providesTags: ['Listings'],
      keepUnusedDataFor: 0,
    }),
    approveListing: build.mutation<unknown, Decision>({
      query: ({ reviewer, listing: { id, version } }) =>
        reviewer === 'admin'
          ? callTo('PUT /api/property/status/{id}', {
              path: { id },
              body: { id: LISTING_STATUS.public, version },
            })
          : callTo('PUT /api/property/developer/approve/{id}', { path: { id }, body: { version } }),
      invalidatesTags: ['Listings'],
    }),
    rejectListing: build.mutation<unknown, Decision & { reason: string }>({
      query: ({ reviewer, listing: { id, version }, reason }) =>
        callTo(
          reviewer === 'admin'
            ? 'PUT /api/property/reject/{id}'
            : 'PUT /api/property/developer/reject/{id}',
          { path: { id }, body: { reason, version } },
        ),
      invalidatesTags: ['Listings'],
    }),
  }),
});
