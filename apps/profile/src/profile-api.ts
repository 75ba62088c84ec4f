import { allOf, API_DEFAULTS, equals, callTo } from '@agent-panel/api-client';
import type { ClientReviewSort, RatingSummary } from '@agent-panel/domain/core';
import type { ClientReview, Profile, ProfileInput } from '@agent-panel/validation/agents';
import type { Page } from '@agent-panel/validation/core';
import { createApi } from '@reduxjs/toolkit/query/react';

const OPTION_ROUTES = {
  nationality: 'GET /api/auth/common/nationality/search',
  service_area: 'GET /api/auth/common/service_area/search',
  language: 'GET /api/auth/common/language/search',
} as const;

/** The field that holds an option's name. */
const OPTION_NAMES = {
  nationality: 'nationality',
  service_area: 'serviceArea',
  language: 'language',
} as const;

export type OptionList = keyof typeof OPTION_NAMES;

type SentOption = { id: number } & Record<(typeof OPTION_NAMES)[OptionList], string>;

export interface Option {
  value: number;
  label: string;
}

interface ReviewSearch {
  agentId: number;
  page: number;
  size: number;
  sort?: ClientReviewSort;
  /** 0 for every rating. */
  stars?: number;
}

const profileOf = (answer: { data: { profile: Profile } }): Profile => answer.data.profile;

export const profileApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Profile', 'Reviews'],
  endpoints: (build) => ({
    profile: build.query<Profile, undefined>({
      query: () => callTo('GET /api/profile'),
      transformResponse: profileOf,
      providesTags: ['Profile'],
    }),
    saveProfile: build.mutation<Profile, ProfileInput>({
      query: (body) => callTo('PUT /api/profile', { body }),
      transformResponse: profileOf,
    }),
    options: build.query<Option[], OptionList>({
      query: (list) => callTo(OPTION_ROUTES[list]),
      transformResponse: ({ content }: Page<SentOption>, _meta, list) =>
        content.map((option) => ({ value: option.id, label: option[OPTION_NAMES[list]] })),
    }),
    ratingSummary: build.query<RatingSummary, number>({
      query: (accLoginId) =>
        callTo('GET /api/auth/common/reviews/summary', { params: { accLoginId } }),
    }),
    reviews: build.query<Page<ClientReview>, ReviewSearch>({
      query: ({ agentId, stars = 0, ...params }) =>
        callTo('GET /api/auth/common/reviews', {
          params: {
            ...params,
            search: allOf(
              equals('accLoginId', agentId),
              equals('status', 'APPROVED'),
              stars > 0 && equals('rating', stars),
            ),
          },
        }),
      providesTags: ['Reviews'],
    }),
    likeReview: build.mutation<null, { reviewId: number; isLiked: boolean }>({
      query: ({ reviewId, isLiked }) =>
        callTo('PUT /api/auth/common/reviews/{id}/like', {
          path: { id: reviewId },
          body: { isLiked },
        }),
      invalidatesTags: ['Reviews'],
    }),
  }),
});

export const {
  useProfileQuery,
  useSaveProfileMutation,
  useOptionsQuery,
  useRatingSummaryQuery,
  useReviewsQuery,
  useLikeReviewMutation,
} = profileApi;
