import { callTo } from '@agent-panel/api-client';
import type { Draft } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import type { FormValues } from '../form/form-values';
import { listingsApi } from '../listings-api';

export type FormDraft = Omit<Draft, 'values'> & { values: FormValues };

export const {
  useDraftsQuery,
  useDraftQuery,
  useReadDraftMutation,
  useSaveDraftMutation,
  useDeleteDraftMutation,
} = listingsApi.injectEndpoints({
  endpoints: (build) => ({
    drafts: build.query<Page<FormDraft>, { q?: string; page: number; size: number }>({
      query: (params) => callTo('GET /api/drafts', { params }),
      providesTags: ['Drafts'],
    }),
    draft: build.query<FormDraft, string>({
      query: (id) => callTo('GET /api/drafts/{id}', { path: { id } }),
      keepUnusedDataFor: 0,
    }),
    // As a mutation, it is asked once and kept in no cache.
    readDraft: build.mutation<FormDraft, string>({
      query: (id) => callTo('GET /api/drafts/{id}', { path: { id } }),
    }),
    saveDraft: build.mutation<FormDraft, Omit<FormDraft, 'updatedAt'>>({
      // A page that is out of sight may be closing.
      query: ({ id, ...body }) =>
        callTo('PUT /api/drafts/{id}', { path: { id }, body, outlivesPage: document.hidden }),
    }),
    deleteDraft: build.mutation<null, string>({
      query: (id) => callTo('DELETE /api/drafts/{id}', { path: { id } }),
      invalidatesTags: ['Drafts'],
    }),
  }),
});
