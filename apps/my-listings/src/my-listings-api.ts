import { ADDED_PLACES, API_DEFAULTS, callTo } from '@agent-panel/api-client';
import type { AddedPlaces } from '@agent-panel/domain/core';
import type { Page } from '@agent-panel/validation/core';
import type {
  AvailabilityChanges,
  ChangeOutcome,
  Listing,
  ListingHistory,
  OwnListing,
  PriceChanges,
  StockListing,
  StockQuery,
} from '@agent-panel/validation/listings';
import { createApi } from '@reduxjs/toolkit/query/react';

/** In a firm's list, it also says whose it is. */
export type Row = OwnListing & Partial<StockListing>;

export const myListingsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Listings'],
  endpoints: (build) => ({
    addedPlaces: build.query<AddedPlaces, undefined>(ADDED_PLACES),
    ownListings: build.query<Page<Row>, Partial<StockQuery> & { isFirm?: boolean }>({
      query: ({ isFirm, ...params }) =>
        callTo(isFirm ? 'GET /api/agency/stock' : 'GET /api/property/mine', { params }),
      providesTags: ['Listings'],
    }),
    history: build.query<ListingHistory, number>({
      query: (id) => callTo('GET /api/property/{id}/history', { path: { id } }),
      keepUnusedDataFor: 0,
    }),
    changePrices: build.mutation<ChangeOutcome, PriceChanges>({
      query: (body) => callTo('PUT /api/property/prices', { body }),
    }),
    changeAvailability: build.mutation<ChangeOutcome, AvailabilityChanges>({
      query: (body) => callTo('PUT /api/property/availability', { body }),
    }),
    withdrawChanges: build.mutation<Listing, number>({
      query: (id) => callTo('DELETE /api/property/{id}/pending-edit', { path: { id } }),
    }),
  }),
});

export const {
  useAddedPlacesQuery,
  useOwnListingsQuery,
  useLazyOwnListingsQuery,
  useHistoryQuery,
  useChangePricesMutation,
  useChangeAvailabilityMutation,
  useWithdrawChangesMutation,
} = myListingsApi;
