import { foldForSearch, fromAreas, knownAreas, REFERENCE_LISTS } from '@agent-panel/domain/core';
import { SearchBox } from '@agent-panel/ui/core';
import { MOST_BEDROOMS, type PublicFilters } from '@agent-panel/validation/marketplace';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PriceInput } from './price-input';
import styles from './search.module.css';

const areaNames = fromAreas(
  (areas) =>
    new Map(
      areas.map(({ id, name, arabicName, shortForms }) => [
        id,
        foldForSearch([name, arabicName, ...shortForms].join(' ')),
      ]),
    ),
);

const AREA_SEARCH = {
  filterOption: (typed: string, option?: { value: number }): boolean =>
    Boolean(option && areaNames().get(option.value)?.includes(foldForSearch(typed))),
};

interface Props {
  filters: PublicFilters;
  onChange(changes: PublicFilters, options?: { replace: boolean }): void;
}

export function FilterBar({ filters, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const bedrooms = Array.from({ length: MOST_BEDROOMS + 1 }, (_, count) => ({
    id: count,
    name:
      count === MOST_BEDROOMS
        ? t('{{count}}+ beds', { count })
        : t('{{count}} beds', { count, defaultValue_one: '1 bed', defaultValue_zero: 'Studio' }),
  }));

  const choices = [
    { field: 'saleType', label: t('Sale or rent'), items: REFERENCE_LISTS.saleTypes },
    { field: 'area', label: t('Area'), items: knownAreas() },
    { field: 'category', label: t('Category'), items: REFERENCE_LISTS.propertyCategories },
    { field: 'bedrooms', label: t('Bedrooms'), items: bedrooms },
  ] as const;

  return (
    <div className={styles.filters} role="search">
      <SearchBox
        className={styles.words}
        placeholder={t('Search by name, area or project')}
        value={filters.q ?? ''}
        onSearch={(q) => onChange({ q }, { replace: true })}
      />
      {choices.map(({ field, label, items }) => (
        <Select<number | undefined, { value: number; label: string }>
          key={field}
          allowClear
          aria-label={label}
          placeholder={label}
          popupMatchSelectWidth={field === 'area' ? 300 : true}
          showSearch={field === 'area' && AREA_SEARCH}
          options={items.map(({ id, name }) => ({ value: id, label: t(name) }))}
          value={filters[field]}
          onChange={(value) => onChange({ [field]: value })}
        />
      ))}
      <PriceInput
        label={t('Min price')}
        value={filters.minPrice}
        onChange={(minPrice) => onChange({ minPrice })}
      />
      <PriceInput
        label={t('Max price')}
        value={filters.maxPrice}
        onChange={(maxPrice) => onChange({ maxPrice })}
      />
    </div>
  );
}
