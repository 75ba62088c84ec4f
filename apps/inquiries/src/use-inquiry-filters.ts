import {
  INQUIRY_FILTERS,
  INQUIRY_SORTS,
  LEAD_HEATS,
  LEAD_LIMITS,
  NEXT_STEPS,
} from '@agent-panel/domain/leads';
import { useHost } from '@agent-panel/remote-kit';
import { usePageParam } from '@agent-panel/ui/core';
import { userTimeZone } from '@agent-panel/ui/leads';
import type { InquiryQuery } from '@agent-panel/validation/leads';

const PAGE_SIZE = 10;

const NO_FILTERS = {
  q: '',
  status: '',
  source: '',
  heat: '',
  next: '',
  agent: '',
  sort: '',
  direction: '',
};

export interface InquiryFilters {
  query: InquiryQuery;
  isFiltered: boolean;
  /** Also returns to the first page. */
  change(changes: Partial<Record<keyof typeof NO_FILTERS, string>>): void;
  reset(): void;
}

/** The list's search, filter and order, which live in the address bar. */
export function useInquiryFilters(): InquiryFilters {
  const { params, setParams } = useHost().navigation;
  const [page] = usePageParam();
  const query: InquiryQuery = {
    page,
    size: PAGE_SIZE,
    q: params['q'] ?? null,
    status: INQUIRY_FILTERS.find((known) => known === params['status']),
    source: params['source']?.slice(0, LEAD_LIMITS.source),
    heat: LEAD_HEATS.find((known) => known === params['heat']),
    next: NEXT_STEPS.find((known) => known === params['next']),
    agentId: /^[1-9]\d{0,8}$/.test(params['agent'] ?? '') ? Number(params['agent']) : undefined,
    timeZone: userTimeZone(),
    sort: INQUIRY_SORTS.find((known) => known === params['sort']) ?? 'createdAt',
    direction: params['direction'] === 'asc' ? 'asc' : 'desc',
  };
  return {
    query,
    isFiltered: Boolean(
      query.q || query.status || query.source || query.heat || query.next || query.agentId,
    ),
    change: (changes) => setParams({ ...changes, page: undefined }, { replace: 'q' in changes }),
    reset: () => setParams({ ...NO_FILTERS, page: '' }),
  };
}
