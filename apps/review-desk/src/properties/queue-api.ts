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
      query: (params) => ({ url: '/api/property/search', params }),
      providesTags: ['Listings'],
    }),
    listing: build.query<Listing, string>({
      query: (id) => `/api/property/${encodeURIComponent(id)}`,
      providesTags: ['Listings'],
      keepUnusedDataFor: 0,
    }),
    approveListing: build.mutation<unknown, Decision>({
      query: ({ reviewer, listing: { id, version } }) => ({
        method: 'PUT',
        ...(reviewer === 'admin'
          ? { url: `/api/property/status/${id}`, body: { id: LISTING_STATUS.public, version } }
          : { url: `/api/property/developer/approve/${id}`, body: { version } }),
      }),
      invalidatesTags: ['Listings'],
    }),
    rejectListing: build.mutation<unknown, Decision & { reason: string }>({
      query: ({ reviewer, listing: { id, version }, reason }) => ({
        method: 'PUT',
        url: `/api/property/${reviewer === 'admin' ? 'reject' : 'developer/reject'}/${id}`,
        body: { reason, version },
      }),
      invalidatesTags: ['Listings'],
    }),
  }),
});
