import { callTo, type Call } from '@agent-panel/api-client';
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

export function uploadCall({ of, id }: Holder, kind: DocumentKind, body: FormData): Call {
  const options = { path: { id }, params: { kind }, body };
  return of === 'listing'
    ? callTo('POST /api/property/{id}/documents', options)
    : callTo('POST /api/enquiries/{id}/documents', options);
}
