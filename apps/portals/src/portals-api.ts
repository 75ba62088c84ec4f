import { API_DEFAULTS, callTo, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import type { Portal } from '@agent-panel/domain/leads';
import type { Page } from '@agent-panel/validation/core';
import type {
  ConnectionInput,
  ConnectionKind,
  ConnectionTest,
  HoldCause,
  FeedName,
  ListingFilter,
  PortalListing,
  PortalsOverview,
  TicksInput,
} from '@agent-panel/validation/portals';
import { createApi } from '@reduxjs/toolkit/query/react';

const PAGE_SIZE = 20;

/** Jobs and the portals themselves change what these screens show. */
export const KEPT_FRESH = { pollingInterval: 10_000, skipPollingIfUnfocused: true };

export const portalsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Listings', 'Overview'],
  endpoints: (build) => ({
    listings: build.query<Page<PortalListing>, ListingFilter & { page: number }>({
      query: ({ q, cause, ...params }) =>
        callTo('GET /api/portals/listings', {
          params: { ...params, q: q ?? undefined, cause: cause ?? undefined, size: PAGE_SIZE },
        }),
      providesTags: ['Listings'],
    }),
    chosenListings: build.query<PortalListing[], number[]>({
      query: (listingIds) => callTo('POST /api/portals/listings/find', { body: { listingIds } }),
      providesTags: ['Listings'],
    }),
    setTicks: build.mutation<{ listings: number }, TicksInput>({
      query: (body) => callTo('PUT /api/portals/ticks', { body }),
      invalidatesTags: ['Listings', 'Overview'],
    }),
    causes: build.query<HoldCause[], undefined>({
      query: () => callTo('GET /api/portals/causes'),
      providesTags: ['Listings'],
    }),
    places: build.query<{ id: number; name: string }[], string>({
      query: (q) => callTo('GET /api/portals/places', { params: { q } }),
    }),
    pickPlace: build.mutation<null, { listingId: number; id: number }>({
      query: ({ listingId, id }) =>
        callTo('PUT /api/portals/listings/{id}/place', { path: { id: listingId }, body: { id } }),
      invalidatesTags: ['Listings'],
    }),
    replaceAdvert: build.mutation<null, number>({
      query: (id) => callTo('PUT /api/portals/listings/{id}/replacement', { path: { id } }),
      invalidatesTags: ['Listings'],
    }),
    overview: build.query<PortalsOverview, undefined>({
      query: () => callTo('GET /api/agency/portals'),
      providesTags: ['Overview'],
    }),
    setDefaults: build.mutation<null, Portal[]>({
      query: (portals) => callTo('PUT /api/agency/portals/defaults', { body: { portals } }),
      invalidatesTags: ['Overview'],
    }),
    renewFeed: build.mutation<null, FeedName>({
      query: (feed) => callTo('POST /api/agency/portals/feeds/{feed}/renew', { path: { feed } }),
      invalidatesTags: ['Overview'],
    }),
    saveConnection: build.mutation<
      { key: string | null },
      Partial<ConnectionInput> & { kind: ConnectionKind }
    >({
      query: ({ kind, ...body }) =>
        callTo('PUT /api/agency/portals/connections/{kind}', { path: { kind }, body }),
      invalidatesTags: ['Listings', 'Overview'],
    }),
    removeConnection: build.mutation<null, { kind: ConnectionKind; takeDown: boolean }>({
      query: ({ kind, takeDown }) =>
        callTo('DELETE /api/agency/portals/connections/{kind}', {
          path: { kind },
          params: { takeDown: String(takeDown) },
        }),
      invalidatesTags: ['Listings', 'Overview'],
    }),
    testConnection: build.mutation<ConnectionTest, ConnectionKind>({
      query: (kind) =>
        callTo('POST /api/agency/portals/connections/{kind}/test', {
          path: { kind },
          timeoutMs: UPLOAD_TIMEOUT_MS,
        }),
      invalidatesTags: ['Overview'],
    }),
  }),
});

export const {
  useListingsQuery,
  useChosenListingsQuery,
  useSetTicksMutation,
  useCausesQuery,
  usePlacesQuery,
  usePickPlaceMutation,
  useReplaceAdvertMutation,
  useOverviewQuery,
  useSetDefaultsMutation,
  useRenewFeedMutation,
  useSaveConnectionMutation,
  useRemoveConnectionMutation,
  useTestConnectionMutation,
} = portalsApi;
