import { callTo } from '@agent-panel/api-client';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { LeadImportRecord } from '@agent-panel/validation/import';
import { bulkUploadApi } from '../bulk-upload-api';

export const { useLeadImportsQuery, useUndoLeadImportMutation } = bulkUploadApi.injectEndpoints({
  endpoints: (build) => ({
    leadImports: build.query<Page<LeadImportRecord>, PageQuery>({
      query: (params) => callTo('GET /api/imports/leads', { params }),
      providesTags: ['LeadImports'],
    }),
    undoLeadImport: build.mutation<{ removed: number; reverted: number }, number>({
      query: (id) => callTo('POST /api/imports/leads/{id}/undo', { path: { id } }),
    }),
  }),
});
