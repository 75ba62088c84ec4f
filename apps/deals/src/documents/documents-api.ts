import { callTo, UPLOAD_TIMEOUT_MS, type Call } from '@agent-panel/api-client';
import type { DocumentKind } from '@agent-panel/domain/deals';
import type { PrivateDocument } from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export interface Holder {
  of: 'listing' | 'lead';
  id: number;
}

export const { useDocumentsQuery, useRemoveDocumentMutation } = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    documents: build.query<PrivateDocument[], Holder>({
      query: ({ of, id }) =>
        of === 'listing'
          ? callTo('GET /api/property/{id}/documents', { path: { id } })
          : callTo('GET /api/enquiries/{id}/documents', { path: { id } }),
      providesTags,
    }),
    removeDocument: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/documents/{id}', { path: { id } }),
      invalidatesTags,
    }),
  }),
});

/** Outside the store, which can hold neither a file nor its progress. */
export function uploadCall({ of, id }: Holder, kind: DocumentKind, file: File): Call {
  const body = new FormData();
  body.append('file', file);
  const options = { path: { id }, params: { kind }, body, timeoutMs: UPLOAD_TIMEOUT_MS };
  return of === 'listing'
    ? callTo('POST /api/property/{id}/documents', options)
    : callTo('POST /api/enquiries/{id}/documents', options);
}
