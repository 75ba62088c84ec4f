import { useFormat } from '@agent-panel/ui/core';
import {
  FilterChips,
  useBriefFormat,
  useFilterLabels,
  type ActiveFilter,
} from '@agent-panel/ui/listings';
import type { ReactNode } from 'react';
import styles from '../my-listings.module.css';
import { useLabels, type Choice } from './use-labels';
import { CHOICES, RANGES, useListParams } from './use-list-params';

/** What the search was understood to ask for, then the filters that were picked. */
export function useActiveFilters(): ActiveFilter[] {
  const format = useFormat();
  const brief = useBriefFormat();
  const labels = useLabels();
  const filterLabels = useFilterLabels();
  const { list } = useListParams();
  const { q = '', area, beds } = list;

  const filters = filterLabels.understood(q);
  for (const name of Object.keys(CHOICES) as Choice[]) {
    const label = labels.choices[name][1][list[name] ?? ''];
    if (label) filters.push({ label, removal: { [name]: undefined } });
  }
  if (area !== undefined) filters.push({ label: labels.area(area), removal: { area: undefined } });
  if (beds !== undefined) filters.push({ label: brief.beds(beds), removal: { beds: undefined } });
  for (const range of RANGES) {
    const [min, max] = [list[`min${range}`], list[`max${range}`]];
    const removal = { [`min${range}`]: undefined, [`max${range}`]: undefined };
    const write = { Price: format.money, Size: brief.size }[range as string];
    if ((min ?? max) !== undefined)
      filters.push({
        label: filterLabels.range(labels.ranges[range], { min, max }, write),
        removal,
      });
  }
  return filters;
}

export function ActiveFilters({ filters }: { filters: ActiveFilter[] }): ReactNode {
  const { change } = useListParams();
  return (
    <div className={styles.chips}>
      <FilterChips filters={filters} onRemove={change} />
    </div>
  );
}
