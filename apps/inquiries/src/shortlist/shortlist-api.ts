import { callTo } from '@agent-panel/api-client';
import { headersFor } from '@agent-panel/ui/deals';
import type { Mark, MarkInput, ShownShortlist } from '@agent-panel/validation/deals';
import { inquiriesApi, invalidatesTags, providesTags } from '../inquiries-api';

export const { useShownShortlistQuery, useMarkListingMutation } = inquiriesApi.injectEndpoints({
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
  }),
});
