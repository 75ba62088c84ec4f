import { API_DEFAULTS } from '@agent-panel/api-client';
import { createApi } from '@reduxjs/toolkit/query/react';

/** One tag, since a change to a listing's file or a deal shows in the other. */
export const providesTags = ['Work'] as const;

/** A refusal reloads too: it often means that someone else has changed the record. */
export const invalidatesTags = [...providesTags];

/** Each folder adds its own endpoints. */
export const dealsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: providesTags,
  endpoints: () => ({}),
});
