import { API_DEFAULTS, callTo } from '@agent-panel/api-client';
import { createApi } from '@reduxjs/toolkit/query/react';

/** Each section adds its own calls. */
export const deskApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Listings', 'Projects', 'Reviews', 'Accounts', 'Jobs', 'Releases', 'Site'],
  endpoints: (build) => ({
    accountName: build.query<string, number>({
      query: (id) => callTo('GET /api/auth/common/user-details/{id}', { path: { id } }),
      transformResponse: (answer: { data: { name: string } }) => answer.data.name,
    }),
  }),
});
