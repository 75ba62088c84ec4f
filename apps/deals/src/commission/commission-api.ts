import { callTo } from '@agent-panel/api-client';
import type { CommissionDefaults } from '@agent-panel/domain/deals';
import type { CommissionReport, Defaults } from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export const { useCommissionQuery, useDefaultsQuery, useSaveDefaultsMutation } =
  dealsApi.injectEndpoints({
    endpoints: (build) => ({
      commission: build.query<CommissionReport, { from: string; to: string }>({
        query: (params) => callTo('GET /api/commission', { params }),
        providesTags,
      }),
      defaults: build.query<Defaults, undefined>({
        query: () => callTo('GET /api/commission/defaults'),
        providesTags,
      }),
      saveDefaults: build.mutation<Defaults, CommissionDefaults>({
        query: (body) => callTo('PUT /api/commission/defaults', { body }),
        invalidatesTags,
      }),
    }),
  });
