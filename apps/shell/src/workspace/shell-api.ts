import { API_DEFAULTS, callTo } from '@agent-panel/api-client';
import { createStoreProvider } from '@agent-panel/remote-kit';
import type { ListingCounts } from '@agent-panel/validation/listings';
import type { NotificationFeed, PasswordChange } from '@agent-panel/validation/core';
import type { Profile, ProfileInput } from '@agent-panel/validation/agents';
import { createApi } from '@reduxjs/toolkit/query/react';
import { COUNTS_URL, PROFILE_URL } from '../first-calls';

export const shellApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Profile', 'Counts', 'Notifications'],
  endpoints: (build) => ({
    profile: build.query<Profile, undefined>({
      query: () => PROFILE_URL,
      transformResponse: (answer: { data: { profile: Profile } }) => answer.data.profile,
      providesTags: ['Profile'],
    }),
    saveProfile: build.mutation<unknown, ProfileInput>({
      query: (body) => callTo('PUT /api/profile', { body }),
    }),
    changePassword: build.mutation<null, PasswordChange>({
      query: (body) => callTo('PUT /api/auth/password', { body }),
    }),
    /** By language, since the server writes the titles. */
    notifications: build.query<NotificationFeed, string>({
      query: () => callTo('GET /api/notifications'),
      providesTags: ['Notifications'],
    }),
    markRead: build.mutation<null, number>({
      query: (id) => callTo('PUT /api/notifications/{id}/read', { path: { id } }),
      invalidatesTags: ['Notifications'],
    }),
    markAllRead: build.mutation<null, number>({
      query: (upTo) => callTo('PUT /api/notifications/read', { body: { upTo } }),
      invalidatesTags: ['Notifications'],
    }),
    counts: build.query<ListingCounts, undefined>({
      query: () => COUNTS_URL,
      providesTags: ['Counts'],
    }),
  }),
});

export const {
  useProfileQuery,
  useSaveProfileMutation,
  useChangePasswordMutation,
  useNotificationsQuery,
  useMarkReadMutation,
  useMarkAllReadMutation,
  useCountsQuery,
} = shellApi;

export const ShellStore = createStoreProvider({
  api: shellApi,
  staleOn: { 'profile.changed': ['Profile'], 'listings.changed': ['Counts'] },
});
