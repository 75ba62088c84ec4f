import { findArea, findReference } from '@agent-panel/domain/core';
import {
  filtersOf,
  readSearch,
  withoutTerms,
  type Bounds,
  type SearchTerm,
} from '@agent-panel/domain/listings';
import { useFormat } from '@agent-panel/ui/core';
import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBriefFormat } from './listing-brief';
import styles from './search-terms.module.css';

export interface ActiveFilter {
  label: string;
  /** The changes to the address that take it out. */
  removal: Record<string, string | undefined>;
}

interface FilterLabels {
  /** "Price: up to AED 60,000" */
  range(name: string, bounds: Bounds, write?: (value: number) => string): string;
  area(id: number | undefined): string;
  /** What the text in `q` was understood to ask for. */
  understood(q: string): ActiveFilter[];
}

export function useFilterLabels(): FilterLabels {
  const { t, i18n } = useTranslation();
  const format = useFormat();
  const brief = useBriefFormat();

  const range: FilterLabels['range'] = (name, { min, max }, write = format.number) => {
    const [from, to] = [min, max].map((value) => (value === undefined ? value : write(value)));
    if (from && to) return t('{{name}}: {{from}} to {{to}}', { name, from, to });
    return to
      ? t('{{name}}: up to {{to}}', { name, to })
      : t('{{name}}: from {{from}}', { name, from });
  };

  function area(id: number | undefined): string {
    const found = findArea(id);
    if (!found) return t('Area {{id}}', { id });
    return i18n.language === 'ar' ? found.arabicName : found.name;
  }

  const either = (labels: string[]): string =>
    labels.length === 1
      ? labels.join()
      : new Intl.ListFormat(i18n.language, { type: 'disjunction' }).format(new Set(labels));

  function labelOf(term: SearchTerm): string {
    switch (term.kind) {
      case 'bedrooms':
        return term.min === term.max ? brief.beds(term.min ?? 0) : range(t('Beds'), term);
      case 'bathrooms':
        return term.min === term.max
          ? `${t('Bathrooms')}: ${format.number(term.min ?? 0)}`
          : range(t('Bathrooms'), term);
      case 'furnishing':
        return t(findReference('furnishingStatuses', term.id)?.name ?? term.text);
      case 'price':
        return range(term.isYearly ? t("A year's rent") : t('Price'), term, format.money);
      case 'size':
        return range(t('Size'), term, brief.size);
      case 'offer':
        return term.offer === 'rent' ? t('For rent') : t('For sale');
      case 'category':
        return t(findReference('propertyCategories', term.id)?.name ?? term.text);
      case 'area':
        return either(term.ids.map(area));
      case 'word':
        return `“${term.text}”`;
    }
  }

  return {
    range,
    area,
    understood: (q) =>
      filtersOf(readSearch(q)).map((terms) => ({
        label: either(terms.map(labelOf)),
        removal: { q: withoutTerms(q, terms) },
      })),
  };
}

interface Props {
  filters: ActiveFilter[];
  onRemove(changes: ActiveFilter['removal']): void;
}

export function FilterChips({ filters, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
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
          onClick={() => onRemove(removal)}
        >
          <bdi>{label}</bdi>
        </Button>
      ))}
    </div>
  );
}
