import { API_DEFAULTS } from '@agent-panel/api-client';
import type { Availability, ListingSort } from '@agent-panel/domain/listings';
import type { ReferenceItem } from '@agent-panel/domain/core';
import type {
  Listing,
  ListingContent,
  ListingHistory,
  Project,
  ProjectSubmission,
} from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { createApi } from '@reduxjs/toolkit/query/react';

/** The server makes one property of all the drafts that have the same origin. */
export interface DraftIds {
  draftId: string;
  originDraftId: string;
}

type ListAnswer =
  ReferenceItem[] | { content?: ReferenceItem[]; propertyCategoryList?: ReferenceItem[] };

export const listingsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Listings', 'Drafts'],
  endpoints: (build) => ({
    searchListings: build.query<
      Page<Listing>,
      { search: string; sort?: ListingSort; page: number; size: number }
    >({
      query: (params) => ({ url: '/api/property/search', params }),
      providesTags: ['Listings'],
    }),
    listing: build.query<Listing, string>({
      query: (id) => `/api/property/${encodeURIComponent(id)}`,
      // An edit starts from what is stored now, never from a cached copy.
      keepUnusedDataFor: 0,
    }),
    history: build.query<ListingHistory, number>({ query: (id) => `/api/property/${id}/history` }),
    createListing: build.mutation<Listing, ListingContent & Partial<DraftIds>>({
      query: (body) => ({ url: '/api/property', method: 'POST', body }),
    }),
    updateListing: build.mutation<Listing, ListingContent & { id: number; version?: number }>({
      query: (body) => ({ url: '/api/property', method: 'PUT', body }),
    }),
    setAvailability: build.mutation<Listing, { id: number; availability: Availability }>({
      query: ({ id, ...body }) => ({
        url: `/api/property/availability/${id}`,
        method: 'PUT',
        body,
      }),
    }),
    deleteListing: build.mutation<null, number>({
      query: (id) => ({ url: `/api/property/${id}`, method: 'DELETE' }),
    }),
    project: build.query<Project, number>({
      query: (id) => `/api/project/${id}`,
      keepUnusedDataFor: 0,
    }),
    submission: build.query<ProjectSubmission, number>({
      query: (id) => `/api/project/submissions/${id}`,
      keepUnusedDataFor: 0,
    }),
    createProject: build.mutation<unknown, ListingContent>({
      query: (body) => ({ url: '/api/project', method: 'POST', body }),
    }),
    updateProject: build.mutation<unknown, ListingContent & { id: number; version?: number }>({
      query: ({ id, ...body }) => ({ url: `/api/project/${id}`, method: 'PUT', body }),
    }),
    referenceList: build.query<ReferenceItem[], string>({
      query: (url) => url,
      transformResponse: (answer: ListAnswer) =>
        Array.isArray(answer) ? answer : (answer.content ?? answer.propertyCategoryList ?? []),
      keepUnusedDataFor: 3600,
    }),
  }),
});

export const {
  useSearchListingsQuery,
  useListingQuery,
  useHistoryQuery,
  useCreateListingMutation,
  useUpdateListingMutation,
  useSetAvailabilityMutation,
  useDeleteListingMutation,
  useProjectQuery,
  useSubmissionQuery,
  useCreateProjectMutation,
  useUpdateProjectMutation,
  useReferenceListQuery,
} = listingsApi;
