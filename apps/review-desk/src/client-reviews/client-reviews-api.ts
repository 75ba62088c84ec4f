import { equals } from '@agent-panel/api-client';
import type { ReviewTab } from '@agent-panel/domain/listings';
import type { ClientReview } from '@agent-panel/validation/agents';
import type { Page } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

const PATH = '/api/auth/common/reviews';

export const { useReviewsQuery, useDecideReviewMutation } = deskApi.injectEndpoints({
  endpoints: (build) => ({
    reviews: build.query<Page<ClientReview>, { tab: ReviewTab; page: number }>({
      query: ({ tab, page }) => ({
        url: PATH,
        params: {
          page,
          search: equals('status', tab.toUpperCase()),
          sort: tab === 'pending' ? 'oldest' : 'newest',
        },
      }),
      providesTags: ['Reviews'],
    }),
    decideReview: build.mutation<null, { review: ClientReview; status: ClientReview['status'] }>({
      query: ({ review, status }) => ({
        method: 'PUT',
        url: `${PATH}/${review.reviewId}/status`,
        body: { status, seenStatus: review.status },
      }),
      invalidatesTags: ['Reviews'],
    }),
  }),
});
