import { callTo } from '@agent-panel/api-client';
import type { ReleaseOutcome, ReleaseRecord } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

const ROUTES = {
  promote: 'PUT /api/releases/{remote}/promote',
  rollBack: 'PUT /api/releases/{remote}/rollback',
  endTrial: 'PUT /api/releases/{remote}/end-trial',
  withdraw: 'PUT /api/releases/{remote}/withdraw',
} as const;

export type Action = keyof typeof ROUTES;

export interface Change {
  action: Action;
  release: ReleaseRecord;
}

export const { useReleasesQuery, useChangeReleaseMutation } = deskApi.injectEndpoints({
  endpoints: (build) => ({
    releases: build.query<ReleaseRecord[], undefined>({
      query: () => callTo('GET /api/releases'),
      providesTags: ['Releases'],
    }),
    changeRelease: build.mutation<ReleaseOutcome, Change>({
      query: ({ action, release: { name, hash } }) =>
        callTo(ROUTES[action], { path: { remote: name }, params: { hash } }),
      invalidatesTags: ['Releases'],
    }),
  }),
});
