import { API_DEFAULTS, callTo } from '@agent-panel/api-client';
import type { ContactKind } from '@agent-panel/domain/leads';
import type { Page } from '@agent-panel/validation/core';
import type { CallToMake, FilesQuery, ListingFile } from '@agent-panel/validation/deals';
import { createApi } from '@reduxjs/toolkit/query/react';

/** One tag, since a change to a client, a viewing or a deal shows in each of the others. */
export const providesTags = ['Work'] as const;

/** A refusal reloads too: it often means that someone else has changed the record. */
export const invalidatesTags = [...providesTags];

export const PAGE_SIZE = 20;

/** Each folder adds its own endpoints. These are the ones that the overview needs. */
export const dealsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: providesTags,
  endpoints: (build) => ({
    calls: build.query<Page<CallToMake>, { page?: number; size: number }>({
      query: (params) => callTo('GET /api/calls-to-make', { params }),
      providesTags,
    }),
    files: build.query<Page<ListingFile>, Partial<FilesQuery>>({
      query: (params) => callTo('GET /api/private-details', { params }),
      providesTags,
    }),
    logContact: build.mutation<unknown, { id: number; kind: ContactKind }>({
      query: ({ id, ...body }) =>
        callTo('POST /api/enquiries/{id}/contacts', { path: { id }, body }),
      invalidatesTags,
    }),
  }),
});

export const { useCallsQuery, useFilesQuery, useLogContactMutation } = dealsApi;
