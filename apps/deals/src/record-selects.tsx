import { useCan } from '@agent-panel/remote-kit';
import {
  LEAD_CHOICES,
  SearchSelect,
  STOCK_CHOICES,
  type SearchSelectProps,
} from '@agent-panel/ui/deals';
import type { ReactNode } from 'react';
import { dealsApi } from './deals-api';

const { useLeadChoicesQuery, useStockChoicesQuery } = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    leadChoices: build.query(LEAD_CHOICES),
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
