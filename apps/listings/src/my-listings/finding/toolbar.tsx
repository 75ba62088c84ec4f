import { OWN_LISTING_SORTS, readSearch } from '@agent-panel/domain/listings';
import { lazyDialog, SearchBox } from '@agent-panel/ui/core';
import { FilterOutlined, SortAscendingOutlined, SortDescendingOutlined } from '@ant-design/icons';
import { Button, Select, Space } from 'antd';
import { memo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSide } from '../firm/use-side';
import { AgentFilter } from '../firm/lazy-parts';
import styles from '../my-listings.module.css';
import { useLabels } from './use-labels';
import { useListParams } from './use-list-params';

const FiltersDialog = lazyDialog(async () => (await import('./filters-dialog')).FiltersDialog);

export const Toolbar = memo(function Toolbar(): ReactNode {
  const { t } = useTranslation();
  const { isFirm } = useSide();
  const { columns } = useLabels();
  const { list, change } = useListParams();
  const [showsFilters, setShowsFilters] = useState(false);
  const example = t('Search: 2 bed marina, a reference...');
  const isAscending = list.order === 'asc';

  return (
    <div className={styles.toolbar}>
      <SearchBox
        className={styles.search}
        value={list.q ?? ''}
        placeholder={example}
        // The first reading builds its patterns and its index of places, while the keyboard opens.
        onFocus={() => readSearch(example)}
        onSearch={(q) => change({ q }, { replace: true })}
      />
      <Button icon={<FilterOutlined aria-hidden />} onClick={() => setShowsFilters(true)}>
        {t('Filters')}
      </Button>
      {isFirm && <AgentFilter />}
      <Space.Compact>
        <Select
          aria-label={t('Sort by')}
          virtual={false}
          popupMatchSelectWidth={false}
          value={list.sort}
          options={OWN_LISTING_SORTS.map((value) => ({ value, label: columns[value] }))}
          onChange={(sort) => change({ sort })}
        />
        <Button
          aria-label={isAscending ? t('Lowest first. Reverse') : t('Highest first. Reverse')}
          icon={
            isAscending ? (
              <SortAscendingOutlined aria-hidden />
            ) : (
              <SortDescendingOutlined aria-hidden />
            )
          }
          onClick={() => change({ order: isAscending ? 'desc' : undefined })}
        />
      </Space.Compact>
      {showsFilters && <FiltersDialog onClose={() => setShowsFilters(false)} />}
    </div>
  );
});
