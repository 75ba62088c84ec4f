import { callTo } from '@agent-panel/api-client';
import type {
  CalendarAddress,
  DiaryEntry,
  DiaryQuery,
  OutcomeInput,
  Viewing,
  ViewingInput,
  ViewingRunInput,
} from '@agent-panel/validation/leads';
import { inquiriesApi, invalidatesTags, providesTags } from '../inquiries-api';

export const {
  useDiaryQuery,
  useSaveViewingMutation,
  useBookViewingRunMutation,
  useCancelViewingMutation,
  useRecordOutcomeMutation,
  useCalendarAddressQuery,
  useRenewAddressMutation,
  useEndAddressMutation,
} = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    diary: build.query<DiaryEntry[], DiaryQuery>({
      query: (params) => callTo('GET /api/viewings', { params }),
      providesTags,
    }),
    saveViewing: build.mutation<
      Viewing,
      { inquiryId: number; id: number | undefined; body: ViewingInput }
    >({
      query: ({ inquiryId, id, body }) =>
        id
          ? callTo('PUT /api/viewings/{id}', { path: { id }, body })
          : callTo('POST /api/enquiries/{id}/viewings', { path: { id: inquiryId }, body }),
      invalidatesTags,
    }),
    bookViewingRun: build.mutation<Viewing[], { id: number; body: ViewingRunInput }>({
      query: ({ id, body }) =>
        callTo('POST /api/enquiries/{id}/viewing-runs', { path: { id }, body }),
      invalidatesTags,
    }),
    cancelViewing: build.mutation<Viewing, number>({
      query: (id) => callTo('POST /api/viewings/{id}/cancel', { path: { id } }),
      invalidatesTags,
    }),
    recordOutcome: build.mutation<null, { id: number; body: OutcomeInput }>({
      query: ({ id, body }) => callTo('PUT /api/viewings/{id}/outcome', { path: { id }, body }),
      invalidatesTags,
    }),
    calendarAddress: build.query<CalendarAddress, undefined>({
      query: () => callTo('GET /api/calendar-address'),
      providesTags,
    }),
    renewAddress: build.mutation<CalendarAddress, undefined>({
      query: () => callTo('PUT /api/calendar-address'),
      invalidatesTags,
    }),
    endAddress: build.mutation<null, undefined>({
      query: () => callTo('DELETE /api/calendar-address'),
      invalidatesTags,
    }),
  }),
});
