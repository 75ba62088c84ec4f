import { callTo } from '@agent-panel/api-client';
import { ROLE } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import type { Page } from '@agent-panel/validation/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import type { OwnListing } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { dealsApi, PAGE_SIZE as size } from './deals-api';
import { SearchSelect, type Choice, type SearchSelectProps } from './search-select';

const { useLeadChoicesQuery, useStockChoicesQuery } = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    leadChoices: build.query<Choice[], string>({
      query: (q) => callTo('GET /api/enquiries/search', { params: { q: q || undefined, size } }),
      transformResponse: ({ content }: Page<Inquiry>) =>
        content.map(({ id, name, propertyName, phone, email }) => ({
          value: id,
          label: name,
          detail: propertyName || phone || email,
        })),
    }),
    stockChoices: build.query<Choice[], { q: string; isInFirm: boolean }>({
      query: ({ q, isInFirm }) =>
        isInFirm
          ? callTo('GET /api/agency/stock', { params: { q, size } })
          : callTo('GET /api/property/mine', { params: { q, size } }),
      transformResponse: ({ content }: Page<OwnListing>) =>
        content.map(({ id, name, reference }) => ({ value: id, label: name, detail: reference })),
    }),
  }),
});

function useStockChoices(q: string) {
  const { profile } = useHost().session;
  return useStockChoicesQuery({
    q,
    isInFirm: profile?.role === ROLE.agency || Boolean(profile?.agencyId),
  });
}

export const LeadSelect = (props: SearchSelectProps): ReactNode => (
  <SearchSelect {...props} useChoices={useLeadChoicesQuery} />
);

export const StockSelect = (props: SearchSelectProps): ReactNode => (
  <SearchSelect {...props} useChoices={useStockChoices} />
);
