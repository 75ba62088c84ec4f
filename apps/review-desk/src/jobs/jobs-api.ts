import { callTo } from '@agent-panel/api-client';
import type { Page, UnfinishedJob } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

export const { useJobsQuery, useRetryJobMutation, useDismissJobMutation } = deskApi.injectEndpoints(
  {
    endpoints: (build) => ({
      jobs: build.query<Page<UnfinishedJob>, number>({
        query: (page) => callTo('GET /api/admin/jobs', { params: { page } }),
        providesTags: ['Jobs'],
      }),
      retryJob: build.mutation<null, number>({
        query: (id) => callTo('PUT /api/admin/jobs/{id}/retry', { path: { id } }),
        invalidatesTags: ['Jobs'],
      }),
      dismissJob: build.mutation<null, number>({
        query: (id) => callTo('DELETE /api/admin/jobs/{id}', { path: { id } }),
        invalidatesTags: ['Jobs'],
      }),
    }),
  },
);
