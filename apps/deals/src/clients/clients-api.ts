import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type { ClientEvent, Contact, ContactRow, WordsQuery } from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export const {
  useContactsQuery,
  useContactQuery,
  useTimelineQuery,
  useMergeMutation,
  useSeparateMutation,
} = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    contacts: build.query<Page<ContactRow>, Partial<WordsQuery>>({
      query: (params) => callTo('GET /api/contacts', { params }),
      providesTags,
    }),
    contact: build.query<Contact, number>({
      query: (id) => callTo('GET /api/contacts/{id}', { path: { id } }),
      providesTags,
    }),
    timeline: build.query<ClientEvent[], number>({
      query: (id) => callTo('GET /api/contacts/{id}/timeline', { path: { id } }),
      providesTags,
    }),
    merge: build.mutation<Contact, { id: number; contactId: number }>({
      query: ({ id, ...body }) => callTo('POST /api/contacts/{id}/merge', { path: { id }, body }),
      invalidatesTags,
    }),
    separate: build.mutation<Contact, number>({
      query: (id) => callTo('POST /api/contact-entries/{id}/separate', { path: { id } }),
      invalidatesTags,
    }),
  }),
});
