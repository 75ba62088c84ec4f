import { equals, callTo } from '@agent-panel/api-client';
import type { ReviewTab } from '@agent-panel/domain/listings';
import type { ClientReview } from '@agent-panel/validation/agents';
import type { Page } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

export const { useReviewsQuery, useDecideReviewMutation } = deskApi.injectEndpoints({
  endpoints: (build) => ({
    reviews: build.query<Page<ClientReview>, { tab: ReviewTab; page: number }>({
      query: ({ tab, page }) =>
        callTo('GET /api/auth/common/reviews', {
          params: {
            page,
            search: equals('status', tab.toUpperCase()),
            sort: tab === 'pending' ? 'oldest' : 'newest',
          },
        }),
      providesTags: ['Reviews'],
    }),
    decideReview: build.mutation<null, { review: ClientReview; status: 'APPROVED' | 'REJECTED' }>({
      query: ({ review, status }) =>
        callTo('PUT /api/auth/common/reviews/{id}/status', {
          path: { id: review.reviewId },
          body: { status, seenStatus: review.status },
        }),
      invalidatesTags: ['Reviews'],
    }),
  }),
});
