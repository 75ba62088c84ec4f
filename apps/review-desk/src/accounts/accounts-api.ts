import type { RoleId } from '@agent-panel/domain/core';
import type { Account } from '@agent-panel/validation/agents';
import type { NewAccountInput, Page } from '@agent-panel/validation/core';
import { deskApi } from '../desk-api';

const PATH = '/api/admin/accounts';

export const {
  useAccountsQuery,
  useCreateAccountMutation,
  useSetActiveMutation,
  useResetPasswordMutation,
} = deskApi.injectEndpoints({
  endpoints: (build) => ({
    accounts: build.query<Page<Account>, { roleId?: RoleId; search: string; page: number }>({
      query: (params) => ({ url: PATH, params }),
      providesTags: ['Accounts'],
    }),
    createAccount: build.mutation<unknown, NewAccountInput>({
      query: (body) => ({ url: PATH, method: 'POST', body }),
      invalidatesTags: ['Accounts'],
    }),
    setActive: build.mutation<null, { id: number; isActive: boolean }>({
      query: ({ id, ...body }) => ({ url: `${PATH}/${id}/active`, method: 'PUT', body }),
      invalidatesTags: ['Accounts'],
    }),
    resetPassword: build.mutation<null, { id: number; password: string }>({
      query: ({ id, ...body }) => ({ url: `${PATH}/${id}/password`, method: 'PUT', body }),
    }),
  }),
});
