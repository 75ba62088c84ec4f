import { callTo } from '@agent-panel/api-client';
import type { RoleId } from '@agent-panel/domain/core';
import type { Account } from '@agent-panel/validation/agents';
import type { NewAccountInput, Page } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

export const {
  useAccountsQuery,
  useCreateAccountMutation,
  useSetActiveMutation,
  useResetPasswordMutation,
} = deskApi.injectEndpoints({
  endpoints: (build) => ({
    accounts: build.query<Page<Account>, { roleId?: RoleId; search: string; page: number }>({
      query: (params) => callTo('GET /api/admin/accounts', { params }),
      providesTags: ['Accounts'],
    }),
    createAccount: build.mutation<unknown, NewAccountInput>({
      query: (body) => callTo('POST /api/admin/accounts', { body }),
      invalidatesTags: ['Accounts'],
    }),
    setActive: build.mutation<null, { id: number; isActive: boolean }>({
      query: ({ id, ...body }) =>
        callTo('PUT /api/admin/accounts/{id}/active', { path: { id }, body }),
      invalidatesTags: ['Accounts'],
    }),
    resetPassword: build.mutation<null, { id: number; password: string }>({
      query: ({ id, ...body }) =>
        callTo('PUT /api/admin/accounts/{id}/password', { path: { id }, body }),
    }),
  }),
});
