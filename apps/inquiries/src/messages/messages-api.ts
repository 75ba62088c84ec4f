import { callTo, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { userTimeZone } from '@agent-panel/ui/leads';
import type { ChatReceipt } from '@agent-panel/validation/clients';
import type { MessageTemplate, MessageTemplates } from '@agent-panel/validation/leads';
import { inquiriesApi, invalidatesTags, providesTags } from '../inquiries-api';

export const {
  useTemplatesQuery,
  useSaveTemplatesMutation,
  useAddChatMutation,
  useRemoveChatMutation,
  useAddNoteMutation,
  useDeleteNoteMutation,
} = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    templates: build.query<MessageTemplates, undefined>({
      query: () => callTo('GET /api/message-templates'),
      providesTags,
    }),
    saveTemplates: build.mutation<MessageTemplates, MessageTemplate[] | null>({
      query: (templates) => callTo('PUT /api/message-templates', { body: { templates } }),
      invalidatesTags,
    }),
    addChat: build.mutation<ChatReceipt, { id: number; file: File }>({
      query({ id, file }) {
        const body = new FormData();
        body.append('file', file);
        return callTo('PUT /api/contacts/{id}/chat', {
          path: { id },
          params: { timeZone: userTimeZone() },
          body,
          timeoutMs: UPLOAD_TIMEOUT_MS,
        });
      },
      invalidatesTags,
    }),
    removeChat: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/contacts/{id}/chat', { path: { id } }),
      invalidatesTags,
    }),
    addNote: build.mutation<{ id: number }, { id: number; text: string }>({
      query: ({ id, ...body }) => callTo('POST /api/contacts/{id}/notes', { path: { id }, body }),
      invalidatesTags,
    }),
    deleteNote: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/contact-notes/{id}', { path: { id } }),
      invalidatesTags,
    }),
  }),
});
