import { callTo } from '@agent-panel/api-client';
import { ROLE } from '@agent-panel/domain/core';
import type { Brand, Page, Site } from '@agent-panel/validation/core';
import type { AgencyRow, NewFirm } from '@agent-panel/validation/firms';
import type { FirmFront } from '@agent-panel/validation/marketplace';
import { deskApi } from '../desk-api';

export type AgencyChange = Partial<Pick<AgencyRow, 'approvesOwn' | 'isManagedByMe'>>;

export const {
  useAgenciesQuery,
  useAddAgencyMutation,
  useChangeAgencyMutation,
  useBrandQuery,
  useSaveBrandMutation,
  useLazyFrontQuery,
  useSaveFrontMutation,
  useAgentCountQuery,
} = deskApi.injectEndpoints({
  endpoints: (build) => ({
    agencies: build.query<AgencyRow[], undefined>({
      query: () => callTo('GET /api/admin/agencies'),
      providesTags: ['Site'],
    }),
    addAgency: build.mutation<unknown, NewFirm>({
      query: (body) => callTo('POST /api/admin/agencies', { body }),
      invalidatesTags: ['Site'],
    }),
    changeAgency: build.mutation<unknown, AgencyChange & { id: number }>({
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
    front: build.query<FirmFront, number>({
      query: (id) => callTo('GET /api/admin/agencies/{id}/front', { path: { id } }),
      providesTags: ['Site'],
    }),
    saveFront: build.mutation<FirmFront, FirmFront & { id: number }>({
      query: ({ id, ...body }) =>
        callTo('PUT /api/admin/agencies/{id}/front', { path: { id }, body }),
      invalidatesTags: ['Site'],
    }),
    agentCount: build.query<number, undefined>({
      query: () => callTo('GET /api/admin/accounts', { params: { roleId: ROLE.agent, size: 1 } }),
      transformResponse: ({ totalElements }: Page<unknown>) => totalElements,
    }),
  }),
});
