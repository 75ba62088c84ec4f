import { callTo } from '@agent-panel/api-client';
import { ROLE } from '@agent-panel/domain/core';
import type { Brand, NewAccountInput, Page, Site } from '@agent-panel/validation/core';
import type { AgencyRow } from '@agent-panel/validation/firms';
import { deskApi } from '../desk-api';

export type NewAgency = Omit<NewAccountInput, 'roleId'>;

export const {
  useAgenciesQuery,
  useAddAgencyMutation,
  useLetApproveMutation,
  useBrandQuery,
  useSaveBrandMutation,
  useAgentCountQuery,
} = deskApi.injectEndpoints({
  endpoints: (build) => ({
    agencies: build.query<AgencyRow[], undefined>({
      query: () => callTo('GET /api/admin/agencies'),
      providesTags: ['Site'],
    }),
    addAgency: build.mutation<unknown, NewAgency>({
      query: (agency) =>
        callTo('POST /api/admin/accounts', { body: { ...agency, roleId: ROLE.agency } }),
      invalidatesTags: ['Site'],
    }),
    letApprove: build.mutation<unknown, Pick<AgencyRow, 'id' | 'approvesOwn'>>({
      query: ({ id, ...body }) => callTo('PATCH /api/admin/agencies/{id}', { path: { id }, body }),
      invalidatesTags: ['Site'],
    }),
    brand: build.query<Partial<Brand>, undefined>({
      query: () => callTo('GET /api/site'),
      transformResponse: ({ config }: Site) => config.brand ?? {},
      providesTags: ['Site'],
    }),
    saveBrand: build.mutation<Brand, Partial<Brand>>({
      query: (body) => callTo('PUT /api/admin/brand', { body }),
      invalidatesTags: ['Site'],
    }),
    agentCount: build.query<number, undefined>({
      query: () => callTo('GET /api/admin/accounts', { params: { roleId: ROLE.agent, size: 1 } }),
      transformResponse: ({ totalElements }: Page<unknown>) => totalElements,
    }),
  }),
});
