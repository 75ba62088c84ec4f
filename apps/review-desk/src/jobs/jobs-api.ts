import type { Page, UnfinishedJob } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

export const { useJobsQuery, useRetryJobMutation, useDismissJobMutation } = deskApi.injectEndpoints(
  {
    endpoints: (build) => ({
      jobs: build.query<Page<UnfinishedJob>, number>({
        query: (page) => ({ url: '/api/admin/jobs', params: { page } }),
        providesTags: ['Jobs'],
      }),
      retryJob: build.mutation<null, number>({
        query: (id) => ({ url: `/api/admin/jobs/${id}/retry`, method: 'PUT' }),
        invalidatesTags: ['Jobs'],
      }),
      dismissJob: build.mutation<null, number>({
        query: (id) => ({ url: `/api/admin/jobs/${id}`, method: 'DELETE' }),
        invalidatesTags: ['Jobs'],
      }),
    }),
  },
);
