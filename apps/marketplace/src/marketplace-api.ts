import { ADDED_PLACES, API_DEFAULTS, callTo } from '@agent-panel/api-client';
import type { AddedPlaces } from '@agent-panel/domain/core';
import type {
  ClientReviewInput,
  MapCluster,
  MapQuery,
  PublicAgent,
  PublicListing,
  PublicProject,
  PublicSearchQuery,
  SearchResults,
  SiteFirm,
  TeamMember,
} from '@agent-panel/validation/marketplace';
import type {
  InquiryInput,
  OwnersLeadInput,
  ProjectInquiryInput,
} from '@agent-panel/validation/leads';
import type { ListingCard } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import type { PublicReview } from '@agent-panel/validation/agents';
import { createApi } from '@reduxjs/toolkit/query/react';

const REVIEWS_PER_PAGE = 5;
const TEAM_PER_PAGE = 24;

export const marketplaceApi = createApi({
  ...API_DEFAULTS,
  endpoints: (build) => ({
    addedPlaces: build.query<AddedPlaces, undefined>(ADDED_PLACES),
    listings: build.query<SearchResults, Partial<PublicSearchQuery>>({
      query: (params) => callTo('GET /api/public/properties', { params }),
    }),
    listing: build.query<PublicListing, string>({
      query: (id) => callTo('GET /api/public/properties/{id}', { path: { id } }),
    }),
    advert: build.query<PublicListing, { listingId: number; withPendingEdit: boolean }>({
      query: ({ listingId: id, withPendingEdit }) =>
        callTo('GET /api/property/{id}/advert', {
          path: { id },
          params: { withPendingEdit: String(withPendingEdit) },
        }),
      keepUnusedDataFor: 0,
    }),
    clusters: build.query<MapCluster[], Partial<MapQuery>>({
      query: (params) => callTo('GET /api/public/map', { params }),
    }),
    similar: build.query<ListingCard[], number>({
      query: (id) => callTo('GET /api/public/properties/{id}/similar', { path: { id } }),
    }),
    countView: build.mutation<unknown, number>({
      query: (id) => callTo('POST /api/public/properties/{id}/views', { path: { id } }),
    }),
    sendInquiry: build.mutation<unknown, InquiryInput>({
      query: (body) => callTo('POST /api/enquiries', { body }),
    }),
    firm: build.query<SiteFirm, undefined>({ query: () => callTo('GET /api/public/firm') }),
    team: build.query<Page<TeamMember>, number>({
      query: (page) =>
        callTo('GET /api/public/firm/team', { params: { page, size: TEAM_PER_PAGE } }),
    }),
    offerProperty: build.mutation<unknown, OwnersLeadInput>({
      query: (body) => callTo('POST /api/public/firm/owners', { body }),
    }),
    project: build.query<PublicProject, string>({
      query: (id) => callTo('GET /api/public/projects/{id}', { path: { id } }),
    }),
    askAboutProject: build.mutation<unknown, ProjectInquiryInput & { id: number }>({
      query: ({ id, ...body }) =>
        callTo('POST /api/public/projects/{id}/enquiries', { path: { id }, body }),
    }),
    agent: build.query<PublicAgent, string>({
      query: (id) => callTo('GET /api/public/agents/{id}', { path: { id } }),
    }),
    reviews: build.query<Page<PublicReview>, { agentId: number; page: number }>({
      query: ({ agentId, page }) =>
        callTo('GET /api/public/agents/{id}/reviews', {
          path: { id: agentId },
          params: { page, size: REVIEWS_PER_PAGE },
        }),
    }),
    sendReview: build.mutation<unknown, ClientReviewInput & { agentId: number }>({
      query: ({ agentId, ...body }) =>
        callTo('POST /api/public/agents/{id}/reviews', { path: { id: agentId }, body }),
    }),
  }),
});

export const {
  useAddedPlacesQuery,
  useListingsQuery,
  useListingQuery,
  useAdvertQuery,
  useClustersQuery,
  useSimilarQuery,
  useCountViewMutation,
  useSendInquiryMutation,
  useFirmQuery,
  useTeamQuery,
  useOfferPropertyMutation,
  useProjectQuery,
  useAskAboutProjectMutation,
  useAgentQuery,
  useReviewsQuery,
  useSendReviewMutation,
} = marketplaceApi;
