import { callTo } from '@agent-panel/api-client';
import type { Colleague, HandOver } from '@agent-panel/validation/firms';
import { myListingsApi } from '../my-listings-api';

export const { useColleaguesQuery, useAssignListingsMutation } = myListingsApi.injectEndpoints({
  endpoints: (build) => ({
    colleagues: build.query<Colleague[], undefined>({
      query: () => callTo('GET /api/agency/colleagues'),
    }),

    assignListings: build.mutation<HandOver, { agentId: number; listingIds: number[] }>({
      query: (body) => callTo('PUT /api/agency/assignments', { body }),
    }),
  }),
});
