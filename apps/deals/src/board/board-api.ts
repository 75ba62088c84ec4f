import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type {
  BoardQuery,
  Deal,
  DealBoard,
  DealChange,
  DealInput,
  DealRow,
  DealsQuery,
  OfferInput,
  StageInput,
} from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export type Move = Pick<StageInput, 'stage'> & Partial<StageInput>;

type Change = Pick<DealRow, 'id' | 'stage'> & Partial<DealRow>;

const boardApi = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    board: build.query<DealBoard, BoardQuery>({
      query: (params) => callTo('GET /api/deals/board', { params }),
      providesTags,
    }),
  }),
});

/** Puts a deal that is on the board at the top of its stage. */
function applyToBoard(board: DealBoard, change: Change): void {
  const from = board.find(({ deals }) => deals.content.some(({ id }) => id === change.id))?.deals;
  const to = board.find(({ stage }) => stage === change.stage)?.deals;
  if (!from || !to) return;
  const [deal] = from.content.splice(
    from.content.findIndex(({ id }) => id === change.id),
    1,
  );
  to.content.unshift({ ...(deal as DealRow), ...change });
  from.totalElements -= 1;
  to.totalElements += 1;
}

export const {
  useBoardQuery,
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
} = boardApi.injectEndpoints({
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
      // Its callers announce a move, which reloads this app too.
      invalidatesTags: (moved) => (moved ? [] : invalidatesTags),
      async onQueryStarted(
        { id, body: { stage, tenancy } },
        { dispatch, getState, queryFulfilled },
      ) {
        // Its dialog belongs to the card, and must outlast a refusal.
        if (tenancy) return;
        const { selectCachedArgsForQuery, updateQueryData } = boardApi.util;
        const show = (change: Change) =>
          selectCachedArgsForQuery(getState(), 'board').map((query) =>
            dispatch(updateQueryData('board', query, (board) => applyToBoard(board, change))),
          );
        const patches = show({ id, stage });
        await queryFulfilled.then(
          ({ data: { version } }) => show({ id, stage, version }),
          () => patches.forEach((patch) => patch.undo()),
        );
      },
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
