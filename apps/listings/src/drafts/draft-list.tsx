import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, PagedList, SearchBox, Tag, usePageParam } from '@agent-panel/ui/core';
import { Button, Flex } from 'antd';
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
  const query = useDraftsQuery({ q: text, page, size: PAGE_SIZE });
  const { data, error, isFetching } = query;
  const count = data?.totalElements ?? 0;
  const searchFor = (q: string): void => setParams({ q, page: undefined }, { replace: true });

  const empty = text ? (
    <EmptyState title={t('No draft matches “{{text}}”.', { text })}>
      <Button onClick={() => searchFor('')}>{t('Clear Search')}</Button>
    </EmptyState>
  ) : (
    <EmptyState
      title={t('No drafts')}
      description={t('A property that you start is kept here until you send it for review.')}
    >
      <Button onClick={() => openSection('add-property')}>{t('Start a property')}</Button>
    </EmptyState>
  );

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
      <PagedList
        keepsLast
        query={query}
        failure={t('The drafts could not be loaded')}
        empty={empty}
        onPage={setPage}
      >
        {(drafts) => (
          <Flex vertical gap="small" aria-busy={isFetching}>
            {drafts.map((draft) => (
              <DraftRow key={draft.id} draft={draft} />
            ))}
          </Flex>
        )}
      </PagedList>
    </>
  );
}
