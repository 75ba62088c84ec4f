import { callTo } from '@agent-panel/api-client';
import type { SecondFactorSecret, SignInRecord } from '@agent-panel/validation/core';
import { shellApi } from '../workspace/shell-api';

export const {
  useSignInsQuery,
  useEndSignInMutation,
  useBeginSecondFactorMutation,
  useConfirmSecondFactorMutation,
  useRemoveSecondFactorMutation,
} = shellApi.enhanceEndpoints({ addTagTypes: ['SignIns'] }).injectEndpoints({
  endpoints: (build) => ({
    signIns: build.query<SignInRecord[], undefined>({
      query: () => callTo('GET /api/auth/sessions'),
      providesTags: ['SignIns'],
    }),
    endSignIn: build.mutation<null, string>({
      query: (id) => callTo('DELETE /api/auth/sessions/{id}', { path: { id } }),
      invalidatesTags: ['SignIns'],
    }),
    beginSecondFactor: build.mutation<SecondFactorSecret, { password: string }>({
      query: (body) => callTo('PUT /api/auth/second-factor/secret', { body }),
    }),
    confirmSecondFactor: build.mutation<{ codes: string[] }, { code: string }>({
      query: (body) => callTo('PUT /api/auth/second-factor/on', { body }),
      invalidatesTags: ['SignIns'],
    }),
    removeSecondFactor: build.mutation<null, { password: string }>({
      query: (body) => callTo('PUT /api/auth/second-factor/off', { body }),
      invalidatesTags: ['Profile'],
    }),
  }),
});
