import { API_DEFAULTS, callTo } from '@agent-panel/api-client';
import type { Portal } from '@agent-panel/domain/leads';
import type { Page } from '@agent-panel/validation/core';
import type {
  ConnectionInput,
  ConnectionKind,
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
      query: ({ q, ...params }) =>
        callTo('GET /api/portals/listings', {
          params: { ...params, q: q ?? undefined, size: PAGE_SIZE },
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
    removeConnection: build.mutation<null, ConnectionKind>({
      query: (kind) => callTo('DELETE /api/agency/portals/connections/{kind}', { path: { kind } }),
      invalidatesTags: ['Listings', 'Overview'],
    }),
    testConnection: build.mutation<{ failure: string | null }, ConnectionKind>({
      query: (kind) =>
        callTo('POST /api/agency/portals/connections/{kind}/test', { path: { kind } }),
      invalidatesTags: ['Overview'],
    }),
  }),
});

export const {
  useListingsQuery,
  useChosenListingsQuery,
  useSetTicksMutation,
  useOverviewQuery,
  useSetDefaultsMutation,
  useRenewFeedMutation,
  useSaveConnectionMutation,
  useRemoveConnectionMutation,
  useTestConnectionMutation,
} = portalsApi;
