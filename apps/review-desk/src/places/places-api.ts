import { ADDED_PLACES, callTo } from '@agent-panel/api-client';
import type { AddedPlaces } from '@agent-panel/domain/core';
import type { AreaInput, SpellingInput } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

export const {
  useAddedPlacesQuery,
  useSaveAreaMutation,
  useRemoveAreaMutation,
  useAddSpellingMutation,
  useRemoveSpellingMutation,
} = deskApi.enhanceEndpoints({ addTagTypes: ['Places'] }).injectEndpoints({
  endpoints: (build) => ({
    addedPlaces: build.query<AddedPlaces, undefined>({ ...ADDED_PLACES, providesTags: ['Places'] }),
    saveArea: build.mutation<unknown, { id?: number; body: AreaInput }>({
      query: ({ id, body }) =>
        id
          ? callTo('PUT /api/admin/areas/{id}', { path: { id }, body })
          : callTo('POST /api/admin/areas', { body }),
      invalidatesTags: ['Places'],
    }),
    removeArea: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/admin/areas/{id}', { path: { id } }),
      invalidatesTags: ['Places'],
    }),
    addSpelling: build.mutation<unknown, SpellingInput>({
      query: (body) => callTo('POST /api/admin/area-spellings', { body }),
      invalidatesTags: ['Places'],
    }),
    removeSpelling: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/admin/area-spellings/{id}', { path: { id } }),
      invalidatesTags: ['Places'],
    }),
  }),
});
