import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, LoadFailure, Pager, SearchBox, usePageParam } from '@agent-panel/ui/core';
import { Button, Flex, Skeleton, Tag } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../lists/reviewed-list.module.css';
import { DraftRow } from './draft-row';
import { useDraftsQuery } from './drafts-api';

const PAGE_SIZE = 10;

export function DraftList(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams, openSection } = useHost().navigation;
  const [page, setPage] = usePageParam();
  const text = params['q'] ?? '';
  const { data, error, isFetching, refetch } = useDraftsQuery({ q: text, page, size: PAGE_SIZE });
  const count = data?.totalElements ?? 0;
  const searchFor = (q: string): void => setParams({ q, page: undefined }, { replace: true });

  function results(): ReactNode {
    if (error)
      return (
        <LoadFailure title={t('The drafts could not be loaded')} error={error} onRetry={refetch} />
      );
    if (!data) return <Skeleton active />;
    if (count === 0 && text) {
      return (
        <EmptyState title={t('No draft matches “{{text}}”.', { text })}>
          <Button onClick={() => searchFor('')}>{t('Clear Search')}</Button>
        </EmptyState>
      );
    }
    if (count === 0) {
      return (
        <EmptyState
          title={t('No drafts')}
          description={t('A property that you start is kept here until you send it for review.')}
        >
          <Button onClick={() => openSection('add-property')}>{t('Start a property')}</Button>
        </EmptyState>
      );
    }
    return (
      <Flex vertical gap="small" aria-busy={isFetching}>
        {data.content.map((draft) => (
          <DraftRow key={draft.id} draft={draft} />
        ))}
      </Flex>
    );
  }

  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox
          className={styles.search}
          value={text}
          placeholder={t('Search drafts...')}
          onSearch={searchFor}
        />
        {data && !error && (
          <Tag role="status" variant="outlined">
            {t('{{count}} drafts', { count, defaultValue_one: '1 draft' })}
          </Tag>
        )}
      </div>
      {results()}
      {data && !error && <Pager page={data} onChange={setPage} />}
    </>
  );
}
