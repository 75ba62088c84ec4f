import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type {
  ProjectPageInput,
  SoldProject,
  SoldProjectChange,
  SoldProjectInput,
  SoldProjectsQuery,
} from '@agent-panel/validation/deals';
import type { Inquiry } from '@agent-panel/validation/leads';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export const {
  useLeadQuery,
  useSoldProjectsQuery,
  useSoldProjectQuery,
  useAddSoldProjectMutation,
  useChangeSoldProjectMutation,
  useSaveProjectPageMutation,
} = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    lead: build.query<Inquiry, number>({
      query: (id) => callTo('GET /api/enquiries/{id}', { path: { id } }),
      providesTags,
    }),
    soldProjects: build.query<Page<SoldProject>, Partial<SoldProjectsQuery>>({
      query: (params) => callTo('GET /api/agency/projects', { params }),
      providesTags,
    }),
    soldProject: build.query<SoldProject, number>({
      query: (id) => callTo('GET /api/agency/projects/{id}', { path: { id } }),
      providesTags,
    }),
    addSoldProject: build.mutation<SoldProject, SoldProjectInput>({
      query: (body) => callTo('POST /api/agency/projects', { body }),
      invalidatesTags,
    }),
    saveProjectPage: build.mutation<SoldProject, { id: number; body: ProjectPageInput }>({
      query: ({ id, body }) => callTo('PUT /api/agency/projects/{id}/page', { path: { id }, body }),
      invalidatesTags,
    }),
    changeSoldProject: build.mutation<SoldProject, { id: number; body: SoldProjectChange }>({
      query: ({ id, body }) => callTo('PUT /api/agency/projects/{id}', { path: { id }, body }),
      invalidatesTags,
    }),
  }),
});
