import { allOf, API_DEFAULTS, contains, equals } from '@agent-panel/api-client';
import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { ROLE } from '@agent-panel/domain/core';
import type { Developer, Faq, FaqText, Project } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { createApi } from '@reduxjs/toolkit/query/react';

const PROJECTS_PER_PAGE = 9;
const FAQS = '/api/project-properties/faqs';

export const projectsApi = createApi({
  ...API_DEFAULTS,
  tagTypes: ['Faqs'],
  endpoints: (build) => ({
    approvedProjects: build.query<Page<Project>, { text: string; page: number }>({
      query: ({ text, page }) => ({
        url: '/api/project/search',
        params: {
          search: allOf(equals('listingStatus.id', LISTING_STATUS.public), contains('name', text)),
          page,
          size: PROJECTS_PER_PAGE,
        },
      }),
    }),
    project: build.query<Project, number>({ query: (id) => `/api/project/${id}` }),
    developer: build.query<Developer | null, number>({
      query: (id) => ({
        url: '/api/auth/accounts/get',
        params: { roleId: ROLE.developer, search: equals('id', id), page: 0, size: 1 },
      }),
      transformResponse: ({ content }: Page<{ data: Developer }>) => content[0]?.data ?? null,
    }),
    faqs: build.query<Faq[], number>({
      query: (itemId) => ({
        url: `${FAQS}/search`,
        params: { search: allOf(equals('faqType', 'PROPERTY'), equals('itemId', itemId)) },
      }),
      transformResponse: ({ content }: Page<Faq>) => content,
      providesTags: ['Faqs'],
    }),
    createFaq: build.mutation<Faq, FaqText & { itemId: number }>({
      query: (faq) => ({ url: FAQS, method: 'POST', body: { faqType: 'PROPERTY', ...faq } }),
      invalidatesTags: ['Faqs'],
    }),
    updateFaq: build.mutation<Faq, FaqText & { id: number }>({
      query: ({ id, ...body }) => ({ url: `${FAQS}/${id}`, method: 'PUT', body }),
      invalidatesTags: ['Faqs'],
    }),
    deleteFaq: build.mutation<null, number>({
      query: (id) => ({ url: `${FAQS}/${id}`, method: 'DELETE' }),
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
