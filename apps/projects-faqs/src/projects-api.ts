import { allOf, API_DEFAULTS, contains, equals, callTo } from '@agent-panel/api-client';
import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { ROLE } from '@agent-panel/domain/core';
import type { Developer, Faq, FaqText, Project } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { createApi } from '@reduxjs/toolkit/query/react';

const PROJECTS_PER_PAGE = 9;

export const projectsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Faqs'],
  endpoints: (build) => ({
    approvedProjects: build.query<Page<Project>, { text: string; page: number }>({
      query: ({ text, page }) =>
        callTo('GET /api/project/search', {
          params: {
            search: allOf(
              equals('listingStatus.id', LISTING_STATUS.public),
              contains('name', text),
            ),
            page,
            size: PROJECTS_PER_PAGE,
          },
        }),
    }),
    project: build.query<Project, number>({
      query: (id) => callTo('GET /api/project/{id}', { path: { id } }),
    }),
    developer: build.query<Developer | null, number>({
      query: (id) =>
        callTo('GET /api/auth/accounts/get', {
          params: { roleId: `${ROLE.developer}`, search: equals('id', id), page: 0, size: 1 },
        }),
      transformResponse: ({ content }: Page<{ data: Developer }>) => content[0]?.data ?? null,
    }),
    faqs: build.query<Faq[], number>({
      query: (itemId) =>
        callTo('GET /api/project-properties/faqs/search', {
          params: { search: allOf(equals('faqType', 'PROPERTY'), equals('itemId', itemId)) },
        }),
      transformResponse: ({ content }: Page<Faq>) => content,
      providesTags: ['Faqs'],
    }),
    createFaq: build.mutation<Faq, FaqText & { itemId: number }>({
      query: (faq) =>
        callTo('POST /api/project-properties/faqs', { body: { faqType: 'PROPERTY', ...faq } }),
      invalidatesTags: ['Faqs'],
    }),
    updateFaq: build.mutation<Faq, FaqText & { id: number }>({
      query: ({ id, ...body }) =>
        callTo('PUT /api/project-properties/faqs/{id}', { path: { id }, body }),
      invalidatesTags: ['Faqs'],
    }),
    deleteFaq: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/project-properties/faqs/{id}', { path: { id } }),
      invalidatesTags: ['Faqs'],
    }),
  }),
});

export const {
  useApprovedProjectsQuery,
  useProjectQuery,
  useDeveloperQuery,
  useFaqsQuery,
  useCreateFaqMutation,
  useUpdateFaqMutation,
  useDeleteFaqMutation,
} = projectsApi;
