import { API_DEFAULTS, callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type { DealsInput, DealsItem } from '@agent-panel/validation/deals';
import { createApi } from '@reduxjs/toolkit/query/react';

export const dealsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Items'],
  endpoints: (build) => ({
    items: build.query<Page<DealsItem>, number>({
      query: (page) => callTo('GET /api/deals', { params: { page } }),
      providesTags: ['Items'],
    }),
    addItem: build.mutation<DealsItem, DealsInput>({
      query: (body) => callTo('POST /api/deals', { body }),
      invalidatesTags: ['Items'],
    }),
    removeItem: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/deals/{id}', { path: { id } }),
      invalidatesTags: ['Items'],
    }),
  }),
});

export const { useItemsQuery, useAddItemMutation, useRemoveItemMutation } = dealsApi;
