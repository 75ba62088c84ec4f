import { callTo } from '@agent-panel/api-client';
import { headersFor } from '@agent-panel/ui/deals';
import type { OwnerReport, ProposalAnswer } from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export const { useOwnerReportQuery, useAnswerProposalMutation } = dealsApi.injectEndpoints({
  endpoints: (build) => ({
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
