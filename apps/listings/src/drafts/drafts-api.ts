import type { Draft } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import type { FormValues } from '../form/form-values';
import { listingsApi } from '../listings-api';

export type FormDraft = Omit<Draft, 'values'> & { values: FormValues };

const urlOf = (id: string): string => `/api/drafts/${encodeURIComponent(id)}`;

export const { useDraftsQuery, useDraftQuery, useSaveDraftMutation, useDeleteDraftMutation } =
  listingsApi.injectEndpoints({
    endpoints: (build) => ({
      drafts: build.query<Page<FormDraft>, { q?: string; page: number; size: number }>({
        query: (params) => ({ url: '/api/drafts', params }),
        providesTags: ['Drafts'],
      }),
      draft: build.query<FormDraft, string>({ query: urlOf, keepUnusedDataFor: 0 }),
      saveDraft: build.mutation<FormDraft, Omit<FormDraft, 'updatedAt'>>({
        query: ({ id, ...body }) => ({ url: urlOf(id), method: 'PUT', body }),
      }),
      deleteDraft: build.mutation<null, string>({
        query: (id) => ({ url: urlOf(id), method: 'DELETE' }),
        invalidatesTags: ['Drafts'],
      }),
    }),
  });
