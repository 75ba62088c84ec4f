import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type {
  AvailabilityChanges,
  ChangeOutcome,
  OwnListing,
  PriceChanges,
  StockListing,
  StockQuery,
} from '@agent-panel/validation/listings';
import { listingsApi } from '../listings-api';

/** In a firm's list, it also says whose it is. */
export type Row = OwnListing & Partial<StockListing>;

export const myListingsApi = listingsApi.injectEndpoints({
  endpoints: (build) => ({
    ownListings: build.query<Page<Row>, Partial<StockQuery> & { isFirm?: boolean }>({
      query: ({ isFirm, ...params }) =>
        callTo(isFirm ? 'GET /api/agency/stock' : 'GET /api/property/mine', { params }),
      providesTags: ['Listings'],
    }),
    changePrices: build.mutation<ChangeOutcome, PriceChanges>({
      query: (body) => callTo('PUT /api/property/prices', { body }),
    }),
    changeAvailability: build.mutation<ChangeOutcome, AvailabilityChanges>({
      query: (body) => callTo('PUT /api/property/availability', { body }),
    }),
  }),
});

export const {
  useOwnListingsQuery,
  useLazyOwnListingsQuery,
  useChangePricesMutation,
  useChangeAvailabilityMutation,
} = myListingsApi;
