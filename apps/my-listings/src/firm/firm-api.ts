import { callTo } from '@agent-panel/api-client';
import type { Profile } from '@agent-panel/validation/agents';
import type { Colleague, HandOver } from '@agent-panel/validation/firms';
import { myListingsApi } from '../my-listings-api';

export const { useColleaguesQuery, useOwnProfileQuery, useAssignListingsMutation } =
  myListingsApi.injectEndpoints({
    endpoints: (build) => ({
      colleagues: build.query<Colleague[], undefined>({
        query: () => callTo('GET /api/agency/colleagues'),
      }),
      ownProfile: build.query<Profile, undefined>({
        query: () => callTo('GET /api/profile'),
        transformResponse: (answer: { data: { profile: Profile } }) => answer.data.profile,
      }),
      assignListings: build.mutation<HandOver, { agentId: number; listingIds: number[] }>({
        query: (body) => callTo('PUT /api/agency/assignments', { body }),
      }),
    }),
  });
