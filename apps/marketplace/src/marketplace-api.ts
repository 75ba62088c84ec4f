import { API_DEFAULTS } from '@agent-panel/api-client';
import type {
  ClientReviewInput,
  PublicAgent,
  PublicListing,
  PublicSearchQuery,
} from '@agent-panel/validation/marketplace';
import type { InquiryInput } from '@agent-panel/validation/leads';
import type { ListingCard } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import type { PublicReview } from '@agent-panel/validation/agents';
import { createApi } from '@reduxjs/toolkit/query/react';

const PROPERTIES = '/api/public/properties';
const AGENTS = '/api/public/agents';
const REVIEWS_PER_PAGE = 5;

export const marketplaceApi = createApi({
  ...API_DEFAULTS,
  endpoints: (build) => ({
    listings: build.query<Page<ListingCard>, Partial<PublicSearchQuery>>({
      query: (params) => ({ url: PROPERTIES, params }),
    }),
    listing: build.query<PublicListing, string>({
      query: (id) => `${PROPERTIES}/${encodeURIComponent(id)}`,
    }),
    countView: build.mutation<unknown, number>({
      query: (id) => ({ url: `${PROPERTIES}/${id}/views`, method: 'POST' }),
    }),
    sendInquiry: build.mutation<unknown, InquiryInput>({
      query: (body) => ({ url: '/api/enquiries', method: 'POST', body }),
    }),
    agent: build.query<PublicAgent, string>({
      query: (id) => `${AGENTS}/${encodeURIComponent(id)}`,
    }),
    reviews: build.query<Page<PublicReview>, { agentId: number; page: number }>({
      query: ({ agentId, page }) => ({
        url: `${AGENTS}/${agentId}/reviews`,
        params: { page, size: REVIEWS_PER_PAGE },
      }),
    }),
    sendReview: build.mutation<unknown, ClientReviewInput & { agentId: number }>({
      query: ({ agentId, ...body }) => ({
        url: `${AGENTS}/${agentId}/reviews`,
        method: 'POST',
        body,
      }),
    }),
  }),
});

export const {
  useListingsQuery,
  useListingQuery,
  useCountViewMutation,
  useSendInquiryMutation,
  useAgentQuery,
  useReviewsQuery,
  useSendReviewMutation,
} = marketplaceApi;
