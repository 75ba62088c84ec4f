import { ADDED_PLACES, API_DEFAULTS, UPLOAD_TIMEOUT_MS, callTo } from '@agent-panel/api-client';
import type { AddedPlaces } from '@agent-panel/domain/core';
import type { Page, PageQuery, UploadedFile } from '@agent-panel/validation/core';
import type { ImportProject, ImportRecord, UndoResult } from '@agent-panel/validation/import';
import { createApi } from '@reduxjs/toolkit/query/react';

export const bulkUploadApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Imports', 'Media'],
  endpoints: (build) => ({
    projects: build.query<ImportProject[], undefined>({
      query: () => callTo('GET /api/imports/projects'),
    }),
    addedPlaces: build.query<AddedPlaces, undefined>(ADDED_PLACES),
    imports: build.query<Page<ImportRecord>, PageQuery>({
      query: (params) => callTo('GET /api/imports', { params }),
      providesTags: ['Imports'],
    }),
    undoImport: build.mutation<UndoResult, number>({
      query: (id) =>
        callTo('POST /api/imports/{id}/undo', { path: { id }, timeoutMs: UPLOAD_TIMEOUT_MS }),
    }),
    media: build.query<Page<UploadedFile>, PageQuery>({
      query: (params) => callTo('GET /api/media-library', { params }),
      providesTags: ['Media'],
    }),
    removeMedia: build.mutation<null, string>({
      query: (id) => callTo('DELETE /api/media-library/{id}', { path: { id } }),
      invalidatesTags: ['Media'],
    }),
  }),
});

export const {
  useAddedPlacesQuery,
  useProjectsQuery,
  useLazyProjectsQuery,
  useImportsQuery,
  useUndoImportMutation,
  useMediaQuery,
  useRemoveMediaMutation,
} = bulkUploadApi;
