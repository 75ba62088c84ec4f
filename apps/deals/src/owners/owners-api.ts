import { ADDED_PLACES, callTo } from '@agent-panel/api-client';
import type { AddedPlaces } from '@agent-panel/domain/core';
import type { Page } from '@agent-panel/validation/core';
import type {
  BuyerMatch,
  ListingFile,
  PrivateDetailsInput,
  ProposalInput,
  ReportSetUp,
} from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export const {
  useFileQuery,
  useAddedPlacesQuery,
  useBuyerMatchesQuery,
  useSaveFileMutation,
  useReportSetUpQuery,
  useRenewReportLinkMutation,
  useEndReportLinkMutation,
  useProposePriceMutation,
  useWithdrawProposalMutation,
} = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    file: build.query<ListingFile, number>({
      query: (id) => callTo('GET /api/property/{id}/private', { path: { id } }),
      providesTags,
    }),
    addedPlaces: build.query<AddedPlaces, undefined>(ADDED_PLACES),
    buyerMatches: build.query<Page<BuyerMatch>, { id: number; page: number }>({
      query: ({ id, page }) =>
        callTo('GET /api/property/{id}/matches', { path: { id }, params: { page, size: 10 } }),
      providesTags,
    }),
    saveFile: build.mutation<ListingFile, { id: number; body: PrivateDetailsInput }>({
      query: ({ id, body }) => callTo('PUT /api/property/{id}/private', { path: { id }, body }),
      invalidatesTags,
    }),
    reportSetUp: build.query<ReportSetUp, number>({
      query: (id) => callTo('GET /api/property/{id}/report', { path: { id } }),
      providesTags,
    }),
    renewReportLink: build.mutation<ReportSetUp, number>({
      query: (id) => callTo('PUT /api/property/{id}/report/link', { path: { id } }),
      invalidatesTags,
    }),
    endReportLink: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/property/{id}/report/link', { path: { id } }),
      invalidatesTags,
    }),
    proposePrice: build.mutation<ReportSetUp, { id: number; body: ProposalInput }>({
      query: ({ id, body }) =>
        callTo('POST /api/property/{id}/report/proposal', { path: { id }, body }),
      invalidatesTags,
    }),
    withdrawProposal: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/property/{id}/report/proposal', { path: { id } }),
      invalidatesTags,
    }),
  }),
});
