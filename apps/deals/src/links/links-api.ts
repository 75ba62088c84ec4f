import { callTo } from '@agent-panel/api-client';
import type {
  Mark,
  MarkInput,
  OwnerReport,
  ProposalAnswer,
  ShownShortlist,
} from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

const headersFor = (token: string): Record<string, string> => ({ 'link-token': token });

export const {
  useShownShortlistQuery,
  useMarkListingMutation,
  useOwnerReportQuery,
  useAnswerProposalMutation,
} = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    shownShortlist: build.query<ShownShortlist, string>({
      query: (token) => callTo('GET /api/links/shortlist', { headers: headersFor(token) }),
      providesTags,
    }),
    markListing: build.mutation<Mark, { token: string; id: number; body: MarkInput }>({
      query: ({ token, id, body }) =>
        callTo('PATCH /api/links/shortlist/properties/{id}', {
          path: { id },
          body,
          headers: headersFor(token),
        }),
      invalidatesTags,
    }),
    ownerReport: build.query<OwnerReport, string>({
      query: (token) => callTo('GET /api/links/report', { headers: headersFor(token) }),
      providesTags,
    }),
    answerProposal: build.mutation<
      OwnerReport,
      { token: string; id: number; answer: ProposalAnswer }
    >({
      query: ({ token, id, ...body }) =>
        callTo('PUT /api/links/report/proposals/{id}', {
          path: { id },
          body,
          headers: headersFor(token),
        }),
      invalidatesTags,
    }),
  }),
});
