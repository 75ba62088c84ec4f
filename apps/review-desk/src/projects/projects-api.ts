import { callTo } from '@agent-panel/api-client';
import type { ReviewTab } from '@agent-panel/domain/listings';
import type { Page } from '@agent-panel/validation/core';
import type { ProjectSubmission } from '@agent-panel/validation/listings';
import { deskApi } from '../desk-api';

export const {
  useProjectsQuery,
  useProjectQuery,
  useDecideProjectMutation,
  useSetWithdrawnMutation,
} = deskApi.injectEndpoints({
  endpoints: (build) => ({
    projects: build.query<
      Page<ProjectSubmission>,
      { status?: ReviewTab; search: string; page: number }
    >({
      query: (params) => callTo('GET /api/project/submissions', { params }),
      providesTags: ['Projects'],
    }),
    project: build.query<ProjectSubmission, string>({
      query: (id) => callTo('GET /api/project/submissions/{id}', { path: { id } }),
      providesTags: ['Projects'],
      keepUnusedDataFor: 0,
    }),
    /** A reason makes it a rejection. */
    decideProject: build.mutation<unknown, { project: ProjectSubmission; reason?: string }>({
      query: ({ project: { id, version }, reason }) =>
        reason === undefined
          ? callTo('PUT /api/project/approve/{id}', { path: { id }, body: { version } })
          : callTo('PUT /api/project/reject/{id}', { path: { id }, body: { version, reason } }),
      invalidatesTags: ['Projects', 'Listings'],
    }),
    setWithdrawn: build.mutation<unknown, { project: ProjectSubmission; isWithdrawn: boolean }>({
      query: ({ project: { id, version }, isWithdrawn }) =>
        callTo('PUT /api/project/withdrawal/{id}', {
          path: { id },
          body: { version, isWithdrawn },
        }),
      invalidatesTags: ['Projects'],
    }),
  }),
});
