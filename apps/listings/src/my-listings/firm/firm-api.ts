import { callTo } from '@agent-panel/api-client';
import type { Profile } from '@agent-panel/validation/agents';
import type { Colleague, HandOver } from '@agent-panel/validation/firms';
import { myListingsApi } from '../my-listings-api';

export const { useColleaguesQuery, useFirmIdQuery, useAssignListingsMutation } =
  myListingsApi.injectEndpoints({
    endpoints: (build) => ({
      colleagues: build.query<Colleague[], undefined>({
        query: () => callTo('GET /api/agency/colleagues'),
      }),
      firmId: build.query<number, undefined>({
        query: () => callTo('GET /api/profile'),
        transformResponse: ({ data: { profile } }: { data: { profile: Profile } }) =>
          profile.agency?.id ?? profile.id,
      }),
      assignListings: build.mutation<HandOver, { agentId: number; listingIds: number[] }>({
        query: (body) => callTo('PUT /api/agency/assignments', { body }),
      }),
    }),
  });
