import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type {
  Deal,
  DealChange,
  DealInput,
  DealRow,
  DealsQuery,
  OfferInput,
  StageInput,
} from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export type Move = Pick<StageInput, 'stage'> & Partial<StageInput>;

export const {
  useDealsQuery,
  useDealQuery,
  useAddDealMutation,
  useChangeDealMutation,
  useDeleteDealMutation,
  useMoveDealMutation,
  useMarkPaidMutation,
  useRenewMutation,
  useAddOfferMutation,
  useRemoveOfferMutation,
} = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    deals: build.query<Page<DealRow>, Partial<DealsQuery>>({
      query: (params) => callTo('GET /api/deals', { params }),
      providesTags,
    }),
    deal: build.query<Deal, number>({
      query: (id) => callTo('GET /api/deals/{id}', { path: { id } }),
      providesTags,
    }),
    addDeal: build.mutation<Deal, DealInput>({
      query: (body) => callTo('POST /api/deals', { body }),
      invalidatesTags,
    }),
    changeDeal: build.mutation<Deal, { id: number; body: DealChange }>({
      query: ({ id, body }) => callTo('PATCH /api/deals/{id}', { path: { id }, body }),
      invalidatesTags,
    }),
    deleteDeal: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/deals/{id}', { path: { id } }),
      invalidatesTags,
    }),
    moveDeal: build.mutation<Deal, { id: number; body: Move }>({
      query: ({ id, body }) => callTo('PUT /api/deals/{id}/stage', { path: { id }, body }),
      invalidatesTags,
    }),
    renew: build.mutation<Deal, { dealId: number }>({
      query: (body) => callTo('POST /api/renewals', { body }),
      invalidatesTags,
    }),
    markPaid: build.mutation<Deal, { id: number; paidOn: string | null }>({
      query: ({ id, ...body }) => callTo('PUT /api/deals/{id}/payment', { path: { id }, body }),
      invalidatesTags,
    }),
    addOffer: build.mutation<Deal, { id: number; body: OfferInput }>({
      query: ({ id, body }) => callTo('POST /api/deals/{id}/offers', { path: { id }, body }),
      invalidatesTags,
    }),
    removeOffer: build.mutation<Deal, { id: number; offerId: number }>({
      query: (path) => callTo('DELETE /api/deals/{id}/offers/{offerId}', { path }),
      invalidatesTags,
    }),
  }),
});
