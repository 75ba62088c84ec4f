import { findReference } from '@agent-panel/domain/core';
import {
  readSearch,
  withoutTerm,
  type Bounds,
  type SearchTerm,
} from '@agent-panel/domain/listings';
import type { ParamChanges } from '@agent-panel/remote-kit';
import { useFormat } from '@agent-panel/ui/core';
import { useBriefFormat } from '@agent-panel/ui/listings';
import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../my-listings.module.css';
import { useLabels, type Choice } from './use-labels';
import { CHOICES, RANGES, useListParams, type Range } from './use-list-params';

export interface ActiveFilter {
  label: string;
  /** What takes it out of the address. */
  removal: ParamChanges;
}

/** What the search was understood to ask for, then the filters that were picked. */
export function useActiveFilters(): ActiveFilter[] {
  const { t } = useTranslation();
  const format = useFormat();
  const brief = useBriefFormat();
  const labels = useLabels();
  const { list } = useListParams();
  const { q = '', area, beds } = list;

  function bounded(range: Range, { min, max }: Bounds): string {
    const write = { Price: format.money, Size: brief.size }[range as string] ?? format.number;
    const [from, to] = [min, max].map((value) => (value === undefined ? value : write(value)));
    const name = labels.ranges[range];
    if (from && to) return t('{{name}}: {{from}} to {{to}}', { name, from, to });
    return to
      ? t('{{name}}: up to {{to}}', { name, to })
      : t('{{name}}: from {{from}}', { name, from });
  }

  function bedrooms({ min = 0, max }: Bounds): string {
    if (min === max) return brief.beds(min);
    const name = labels.columns.beds;
    return max === undefined
      ? t('{{name}}: from {{from}}', { name, from: min })
      : t('{{name}}: {{from}} to {{to}}', { name, from: min, to: max });
  }

  function labelOf(term: SearchTerm): string {
    switch (term.kind) {
      case 'bedrooms':
        return bedrooms(term);
      case 'price':
        return bounded('Price', term);
      case 'size':
        return bounded('Size', term);
      case 'offer':
        return labels.choices.offer[1][term.offer] ?? term.text;
      case 'category':
        return t(findReference('propertyCategories', term.id)?.name ?? term.text);
      case 'area':
        return labels.area(term.ids[0]);
      case 'word':
        return `“${term.text}”`;
    }
  }

  const filters: ActiveFilter[] = readSearch(q).map((term) => ({
    label: labelOf(term),
    removal: { q: withoutTerm(q, term) },
  }));
  for (const name of Object.keys(CHOICES) as Choice[]) {
    const label = labels.choices[name][1][list[name] ?? ''];
    if (label) filters.push({ label, removal: { [name]: undefined } });
  }
  if (area !== undefined) filters.push({ label: labels.area(area), removal: { area: undefined } });
  if (beds !== undefined) filters.push({ label: brief.beds(beds), removal: { beds: undefined } });
  for (const range of RANGES) {
    const [min, max] = [list[`min${range}`], list[`max${range}`]];
    const removal = { [`min${range}`]: undefined, [`max${range}`]: undefined };
    if ((min ?? max) !== undefined) filters.push({ label: bounded(range, { min, max }), removal });
  }
  return filters;
}

export function ActiveFilters({ filters }: { filters: ActiveFilter[] }): ReactNode {
  const { t } = useTranslation();
  const { change } = useListParams();
  if (filters.length === 0) return null;
  return (
    <div className={styles.chips} role="group" aria-label={t('Filters in force')}>
      {filters.map(({ label, removal }, index) => (
        <Button
          key={`${index} ${label}`}
          size="small"
          shape="round"
          aria-label={t('Remove {{filter}}', { filter: label })}
          icon={<CloseOutlined aria-hidden />}
          iconPlacement="end"
          onClick={() => change(removal)}
        >
          <bdi>{label}</bdi>
        </Button>
      ))}
    </div>
  );
}
