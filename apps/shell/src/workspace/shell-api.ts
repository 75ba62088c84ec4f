import { API_DEFAULTS } from '@agent-panel/api-client';
import { createStoreProvider } from '@agent-panel/remote-kit';
import type { ListingCounts, Profile, ProfileInput } from '@agent-panel/validation';
import { createApi } from '@reduxjs/toolkit/query/react';

const api = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Profile', 'Counts'],
  endpoints: (build) => ({
    profile: build.query<Profile, undefined>({
      query: () => '/api/profile',
      transformResponse: (answer: { data: { profile: Profile } }) => answer.data.profile,
      providesTags: ['Profile'],
    }),
    saveProfile: build.mutation<unknown, ProfileInput>({
      query: (body) => ({ url: '/api/profile', method: 'PUT', body }),
    }),
    counts: build.query<ListingCounts, undefined>({
      query: () => '/api/property/counts',
      providesTags: ['Counts'],
    }),
  }),
});

export const { useProfileQuery, useSaveProfileMutation, useCountsQuery } = api;

export const ShellStore = createStoreProvider({
  api,
  staleOn: { 'profile.changed': ['Profile'], 'listings.changed': ['Counts'] },
});
