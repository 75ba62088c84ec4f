import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type { Task, TaskChange, TaskInput, TaskQuery } from '@agent-panel/validation/leads';
import { inquiriesApi, invalidatesTags, providesTags } from '../inquiries-api';

export const {
  useTasksQuery,
  useAddTaskMutation,
  useChangeTaskMutation,
  useDeleteTaskMutation,
  useSetDutyMutation,
} = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    tasks: build.query<Page<Task>, Partial<TaskQuery>>({
      query: (params) => callTo('GET /api/tasks', { params }),
      providesTags,
    }),
    addTask: build.mutation<Task, TaskInput>({
      query: (body) => callTo('POST /api/tasks', { body }),
      invalidatesTags,
    }),
    changeTask: build.mutation<Task, { id: number; body: TaskChange }>({
      query: ({ id, body }) => callTo('PATCH /api/tasks/{id}', { path: { id }, body }),
      invalidatesTags,
    }),
    deleteTask: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/tasks/{id}', { path: { id } }),
      invalidatesTags,
    }),
    setDuty: build.mutation<null, boolean>({
      query: (isOnDuty) => callTo('PUT /api/agency/duty', { body: { isOnDuty } }),
      invalidatesTags,
    }),
  }),
});
