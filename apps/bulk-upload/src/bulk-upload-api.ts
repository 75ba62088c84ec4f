import { ADDED_PLACES, API_DEFAULTS, UPLOAD_TIMEOUT_MS, callTo } from '@agent-panel/api-client';
import type { AddedPlaces } from '@agent-panel/domain/core';
import type { Page, PageQuery, UploadedFile } from '@agent-panel/validation/core';
import type {
  ImportProject,
  ImportRecord,
  ImportTeam,
  PhotoFailure,
  UndoResult,
} from '@agent-panel/validation/import';
import { createApi } from '@reduxjs/toolkit/query/react';

export const bulkUploadApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Imports', 'LeadImports', 'Media'],
  endpoints: (build) => ({
    projects: build.query<ImportProject[], undefined>({
      query: () => callTo('GET /api/imports/projects'),
    }),
    addedPlaces: build.query<AddedPlaces, undefined>(ADDED_PLACES),
    team: build.query<ImportTeam, undefined>({ query: () => callTo('GET /api/imports/team') }),
    imports: build.query<Page<ImportRecord>, PageQuery>({
      query: (params) => callTo('GET /api/imports', { params }),
      providesTags: ['Imports'],
    }),
    undoImport: build.mutation<UndoResult, number>({
      query: (id) =>
        callTo('POST /api/imports/{id}/undo', { path: { id }, timeoutMs: UPLOAD_TIMEOUT_MS }),
    }),
    copyPhotos: build.mutation<null, { id: number; isWanted: boolean }>({
      query: ({ id, isWanted }) =>
        isWanted
          ? callTo('PUT /api/imports/{id}/photo-copy', { path: { id } })
          : callTo('DELETE /api/imports/{id}/photo-copy', { path: { id } }),
      invalidatesTags: ['Imports'],
    }),
    photoFailures: build.query<Page<PhotoFailure>, PageQuery & { id: number }>({
      query: ({ id, ...params }) =>
        callTo('GET /api/imports/{id}/photo-copy/failures', { path: { id }, params }),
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
  useTeamQuery,
  useCopyPhotosMutation,
  usePhotoFailuresQuery,
  useImportsQuery,
  useUndoImportMutation,
  useMediaQuery,
  useRemoveMediaMutation,
} = bulkUploadApi;
