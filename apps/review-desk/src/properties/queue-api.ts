import { callTo } from '@agent-panel/api-client';
import { LISTING_STATUS, type ListingSort, type Reviewer } from '@agent-panel/domain/listings';
import type {
  ApprovalRun,
  Listing,
  QueueSources,
  ReviewChanges,
  SeveralApproved,
} from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

interface Decision {
  reviewer: Reviewer;
  listing: Pick<Listing, 'id' | 'version'>;
}

export const {
  useQueueQuery,
  useQueueSourcesQuery,
  useListingQuery,
  useChangesQuery,
  useApproveAllMutation,
  useApprovalRunQuery,
  useStopApprovalRunMutation,
  useApproveListingMutation,
  useApproveSeveralMutation,
  useRejectListingMutation,
} = deskApi.injectEndpoints({
  endpoints: (build) => ({
    queue: build.query<Page<Listing>, { search: string; sort: ListingSort; page: number }>({
      query: (params) => callTo('GET /api/property/search', { params }),
      providesTags: ['Listings'],
    }),
    listing: build.query<Listing, string>({
      query: (id) =>
        callTo('GET /api/property/{id}', { path: { id }, params: { withPendingEdit: 'true' } }),
      providesTags: ['Listings'],
      keepUnusedDataFor: 0,
    }),
    changes: build.query<ReviewChanges, number>({
      query: (id) => callTo('GET /api/property/{id}/changes', { path: { id } }),
      providesTags: ['Listings'],
      keepUnusedDataFor: 0,
    }),
    queueSources: build.query<QueueSources, string>({
      query: (search) => callTo('GET /api/property/queue-sources', { params: { search } }),
      providesTags: ['Listings'],
    }),
    approveAll: build.mutation<ApprovalRun, string>({
      query: (search) => callTo('POST /api/property/approve-all', { body: { search } }),
    }),
    stopApprovalRun: build.mutation<null, string>({
      query: (id) => callTo('DELETE /api/property/approve-all/{id}', { path: { id } }),
    }),
    approvalRun: build.query<ApprovalRun, string>({
      query: (id) => callTo('GET /api/property/approve-all/{id}', { path: { id } }),
      async onQueryStarted(_, { dispatch, queryFulfilled }) {
        const answer = await queryFulfilled.catch(() => undefined);
        if (answer?.data.isFinished) dispatch(deskApi.util.invalidateTags(['Listings']));
      },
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
    approveSeveral: build.mutation<SeveralApproved, Decision['listing'][]>({
      query: (listings) =>
        callTo('PUT /api/property/approve-several', {
          body: { listings: listings.map(({ id, version }) => ({ id, version })) },
        }),
      invalidatesTags: ['Listings'],
    }),
    rejectListing: build.mutation<unknown, Decision & { reason: string; wholeListing: boolean }>({
      query: ({ reviewer, listing: { id, version }, reason, wholeListing }) =>
        reviewer === 'admin'
          ? callTo('PUT /api/property/reject/{id}', {
              path: { id },
              body: { reason, version, ...(wholeListing && { wholeListing }) },
            })
          : callTo('PUT /api/property/developer/reject/{id}', {
              path: { id },
              body: { reason, version },
            }),
      invalidatesTags: ['Listings'],
    }),
  }),
});
