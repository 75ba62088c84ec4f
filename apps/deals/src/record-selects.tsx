import { callTo, contains } from '@agent-panel/api-client';
import { useCan } from '@agent-panel/remote-kit';
import {
  LEAD_CHOICES,
  SearchSelect,
  SOLD_PROJECT_CHOICES,
  STOCK_CHOICES,
  type Choice,
  type SearchSelectProps,
} from '@agent-panel/ui/deals';
import type { Page } from '@agent-panel/validation/core';
import type { Project } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { dealsApi, providesTags } from './deals-api';

const { useLeadChoicesQuery, useStockChoicesQuery, useSoldChoicesQuery, useProjectChoicesQuery } =
  dealsApi.injectEndpoints({
    endpoints: (build) => ({
      leadChoices: build.query(LEAD_CHOICES),
      stockChoices: build.query(STOCK_CHOICES),
      soldChoices: build.query({ ...SOLD_PROJECT_CHOICES, providesTags }),
      projectChoices: build.query({
        query: (q: string) =>
          callTo('GET /api/project/search', { params: { search: contains('name', q), size: 20 } }),
        transformResponse: ({ content }: Page<Project>): Choice[] =>
          content.map(({ id, name, address }) => ({ value: id, label: name, detail: address })),
      }),
    }),
  });

const useStockChoices = (q: string) =>
  useStockChoicesQuery({ q, isInFirm: useCan('see-firm-stock') });

export const LeadSelect = (props: SearchSelectProps): ReactNode => (
  <SearchSelect {...props} useChoices={useLeadChoicesQuery} />
);

export const StockSelect = (props: SearchSelectProps): ReactNode => (
  <SearchSelect {...props} useChoices={useStockChoices} />
);

export const SoldProjectSelect = (props: SearchSelectProps): ReactNode => (
  <SearchSelect {...props} useChoices={useSoldChoicesQuery} />
);

export const ProjectSelect = (props: SearchSelectProps): ReactNode => (
  <SearchSelect {...props} useChoices={useProjectChoicesQuery} />
);
