import {
  AVAILABILITIES,
  MAX_SEARCH_LENGTH,
  OWN_LISTING_SORTS,
  PERMIT_FILTERS,
  STATE_FILTERS,
} from '@agent-panel/domain/listings';
import { useHost, type ParamChanges } from '@agent-panel/remote-kit';
import type { StockQuery } from '@agent-panel/validation/listings';

export const CHOICES = {
  state: STATE_FILTERS,
  availability: AVAILABILITIES,
  permit: PERMIT_FILTERS,
  offer: ['sale', 'rent'],
} as const;

export const RANGES = ['Price', 'Size', 'Views', 'Leads', 'Days'] as const;

export type Range = (typeof RANGES)[number];
export type ListParams = Omit<StockQuery, 'page' | 'size'>;
export type Filters = Omit<ListParams, 'q' | 'sort' | 'order' | 'agentId'>;

const NUMBERS = ['area', 'beds', ...RANGES.flatMap((range) => [`min${range}`, `max${range}`])];

export const NO_FILTERS: ParamChanges = Object.fromEntries(
  [...Object.keys(CHOICES), ...NUMBERS].map((name) => [name, undefined]),
);

interface ListControls {
  list: ListParams;
  /** Goes back to the first page. */
  change(changes: ParamChanges, options?: { replace: boolean }): void;
}

/** The search, filters and order, which live in the address. A value that is not one of ours is ignored. */
export function useListParams(): ListControls {
  const { params, setParams } = useHost().navigation;
  const choices = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === params[name]),
  ]);
  const numbers = [...NUMBERS, 'agentId'].map((name) => [
    name,
    /^\d{1,12}(\.\d+)?$/.test(params[name] ?? '') ? Number(params[name]) : undefined,
  ]);
  return {
    list: {
      ...(Object.fromEntries([...choices, ...numbers]) as Filters),
      q: params['q']?.slice(0, MAX_SEARCH_LENGTH),
      sort: OWN_LISTING_SORTS.find((sort) => sort === params['sort']) ?? 'days',
      order: params['order'] === 'desc' ? 'desc' : 'asc',
    },
    change: (changes, options) => setParams({ ...changes, page: undefined }, options),
  };
}
