import { callTo } from '@agent-panel/api-client';
import { useCan } from '@agent-panel/remote-kit';
import {
  LEAD_CHOICES,
  SearchSelect,
  STOCK_CHOICES,
  type SearchSelectProps,
} from '@agent-panel/ui/deals';
import type { Page } from '@agent-panel/validation/core';
import type { DealRow } from '@agent-panel/validation/deals';
import type { ReactNode } from 'react';
import { inquiriesApi, PAGE_SIZE } from './inquiries-api';

const { useLeadChoicesQuery, useStockChoicesQuery, useDealChoicesQuery } =
  inquiriesApi.injectEndpoints({
    endpoints: (build) => ({
      leadChoices: build.query(LEAD_CHOICES),
      dealChoices: build.query({
        query: (q: string) => callTo('GET /api/deals', { params: { q, size: PAGE_SIZE } }),
        transformResponse: ({ content }: Page<DealRow>) =>
          content.map(({ id, listingName, clientName }) => ({
            value: id,
            label: listingName,
            detail: clientName ?? '',
          })),
      }),
      stockChoices: build.query(STOCK_CHOICES),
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

export const DealSelect = (props: SearchSelectProps): ReactNode => (
  <SearchSelect {...props} useChoices={useDealChoicesQuery} />
);
