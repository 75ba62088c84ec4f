import {
  ADDED_PLACES,
  API_DEFAULTS,
  callTo,
  type ApiFailure,
  type Call,
} from '@agent-panel/api-client';
import { isRejected, type Availability, type ListingSort } from '@agent-panel/domain/listings';
import type { AddedPlaces, ReferenceItem } from '@agent-panel/domain/core';
import type {
  Listing,
  ListingContent,
  ListingHistory,
  Project,
  ProjectSubmission,
} from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { createApi, type QueryReturnValue } from '@reduxjs/toolkit/query/react';

/** The server makes one property of all the drafts that have the same origin. */
export interface DraftIds {
  draftId: string;
  originDraftId: string;
}

type ListAnswer =
  ReferenceItem[] | { content?: ReferenceItem[]; propertyCategoryList?: ReferenceItem[] };

/** Only an edit of a listing may lack a description. Elsewhere the server refuses a blank one. */
const described = <Body extends ListingContent>(body: Body): Body & { description: string } => ({
  ...body,
  description: body.description ?? '',
});

type ListingAnswer = QueryReturnValue<Listing, ApiFailure, undefined>;

const lastSent = (id: string | number): Call =>
  callTo('GET /api/property/{id}', { path: { id }, params: { withPendingEdit: 'true' } });

export const listingsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Listings', 'Drafts'],
  endpoints: (build) => ({
    searchListings: build.query<
      Page<Listing>,
      { search: string; sort?: ListingSort; page: number; size: number }
    >({
      query: (params) => callTo('GET /api/property/search', { params }),
      providesTags: ['Listings'],
    }),
    listing: build.query<Listing, string>({
      query: lastSent,
      // An edit starts from what is stored now, never from a cached copy.
      keepUnusedDataFor: 0,
    }),
    // As a mutation, it is asked once and kept in no cache.
    readListing: build.mutation<Listing, number>({ query: lastSent }),
    listingToCopy: build.query<Listing, string>({
      async queryFn(id, _api, _options, send) {
        const answer = (await send(lastSent(id))) as ListingAnswer;
        const edit = answer.data?.pendingEdit;
        if (!edit || !isRejected(edit)) return answer;
        return (await send(callTo('GET /api/property/{id}', { path: { id } }))) as ListingAnswer;
      },
      keepUnusedDataFor: 0,
    }),
    history: build.query<ListingHistory, number>({
      query: (id) => callTo('GET /api/property/{id}/history', { path: { id } }),
      keepUnusedDataFor: 0,
    }),
    createListing: build.mutation<Listing, ListingContent & Partial<DraftIds>>({
      query: (body) => callTo('POST /api/property', { body: described(body) }),
    }),
    updateListing: build.mutation<
      Listing,
      ListingContent & { id: number; version?: number; keepLive?: boolean }
    >({
      query: (body) => callTo('PUT /api/property', { body }),
    }),
    withdrawChanges: build.mutation<Listing, number>({
      query: (id) => callTo('DELETE /api/property/{id}/pending-edit', { path: { id } }),
    }),
    setAvailability: build.mutation<Listing, { id: number; availability: Availability }>({
      query: ({ id, ...body }) =>
        callTo('PUT /api/property/availability/{id}', { path: { id }, body }),
    }),
    deleteListing: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/property/{id}', { path: { id } }),
    }),
    project: build.query<Project, number>({
      query: (id) => callTo('GET /api/project/{id}', { path: { id } }),
      keepUnusedDataFor: 0,
    }),
    submission: build.query<ProjectSubmission, number>({
      query: (id) => callTo('GET /api/project/submissions/{id}', { path: { id } }),
      keepUnusedDataFor: 0,
    }),
    createProject: build.mutation<unknown, ListingContent>({
      query: (body) => callTo('POST /api/project', { body: described(body) }),
    }),
    updateProject: build.mutation<unknown, ListingContent & { id: number; version?: number }>({
      query: ({ id, ...body }) =>
        callTo('PUT /api/project/{id}', { path: { id }, body: described(body) }),
    }),
    addedPlaces: build.query<AddedPlaces, undefined>(ADDED_PLACES),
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
  useReadListingMutation,
  useListingToCopyQuery,
  useHistoryQuery,
  useCreateListingMutation,
  useUpdateListingMutation,
  useWithdrawChangesMutation,
  useSetAvailabilityMutation,
  useDeleteListingMutation,
  useProjectQuery,
  useSubmissionQuery,
  useCreateProjectMutation,
  useUpdateProjectMutation,
  useReferenceListQuery,
  useAddedPlacesQuery,
} = listingsApi;
