import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type {
  Contact,
  ContactChange,
  ContactRow,
  FilesQuery,
  ListingFile,
  NewContact,
  OwnedUnit,
  UnitFields,
  UnitOffer,
  WordsQuery,
} from '@agent-panel/validation/deals';
import type { Colleague } from '@agent-panel/validation/firms';
import { inquiriesApi, invalidatesTags, providesTags } from '../inquiries-api';

export const {
  useContactsQuery,
  useColleaguesQuery,
  useFilesQuery,
  useAddContactMutation,
  useChangeContactMutation,
  useMergeMutation,
  useSeparateMutation,
  useSaveUnitMutation,
  useDeleteUnitMutation,
  useListUnitMutation,
} = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    contacts: build.query<Page<ContactRow>, Partial<WordsQuery>>({
      query: (params) => callTo('GET /api/contacts', { params }),
      providesTags,
    }),
    files: build.query<Page<ListingFile>, Partial<FilesQuery>>({
      query: (params) => callTo('GET /api/private-details', { params }),
      providesTags,
    }),
    colleagues: build.query<Colleague[], undefined>({
      query: () => callTo('GET /api/agency/colleagues'),
    }),
    addContact: build.mutation<Contact, NewContact>({
      query: (body) => callTo('POST /api/contacts', { body }),
      invalidatesTags,
    }),
    changeContact: build.mutation<Contact, { id: number; body: ContactChange }>({
      query: ({ id, body }) => callTo('PATCH /api/contacts/{id}', { path: { id }, body }),
      invalidatesTags,
    }),
    merge: build.mutation<Contact, { id: number; contactId: number }>({
      query: ({ id, ...body }) => callTo('POST /api/contacts/{id}/merge', { path: { id }, body }),
      invalidatesTags,
    }),
    saveUnit: build.mutation<OwnedUnit, { id: number; body: UnitFields }>({
      query: ({ id, body }) => callTo('PUT /api/units/{id}', { path: { id }, body }),
      invalidatesTags,
    }),
    deleteUnit: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/units/{id}', { path: { id } }),
      invalidatesTags,
    }),
    listUnit: build.mutation<{ id: number }, { id: number; body: UnitOffer }>({
      query: ({ id, body }) => callTo('POST /api/units/{id}/listing', { path: { id }, body }),
      invalidatesTags,
    }),
    separate: build.mutation<Contact, number>({
      query: (id) => callTo('POST /api/contact-entries/{id}/separate', { path: { id } }),
      invalidatesTags,
    }),
  }),
});
