import { callTo } from '@agent-panel/api-client';
import type { BackupState, Page, UnfinishedJob } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

export const {
  useJobsQuery,
  useRetryJobMutation,
  useDismissJobMutation,
  useBackupsQuery,
  useBackUpMutation,
} = deskApi.injectEndpoints({
  endpoints: (build) => ({
    jobs: build.query<Page<UnfinishedJob>, number>({
      query: (page) => callTo('GET /api/admin/jobs', { params: { page } }),
      providesTags: ['Jobs'],
    }),
    backups: build.query<BackupState, undefined>({
      query: () => callTo('GET /api/admin/backups'),
      providesTags: ['Jobs'],
    }),
    backUp: build.mutation<BackupState, undefined>({
      query: () => callTo('PUT /api/admin/backups/next'),
      invalidatesTags: ['Jobs'],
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
});
