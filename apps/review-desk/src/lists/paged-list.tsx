import { LoadFailure, Pager } from '@agent-panel/ui/core';
import type { Page } from '@agent-panel/validation/core';
import { Card, Skeleton } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props<Item> {
  query: { currentData?: Page<Item>; error?: unknown; refetch(): unknown };
  failure: string;
  empty: ReactNode;
  skeleton?: ReactNode;
  onPage: ComponentProps<typeof Pager>['onChange'];
  children(items: Item[]): ReactNode;
}

/** One page of a list, or its loading, empty or failed state. */
export function PagedList<Item>(props: Props<Item>): ReactNode {
  const { t } = useTranslation();
  const { query, failure, empty, skeleton, onPage, children } = props;
  const { currentData: page, error, refetch } = query;

  if (error) return <LoadFailure title={failure} error={error} onRetry={refetch} />;
  if (!page) {
    return (
      skeleton ?? (
        <Card role="status" aria-label={t('Loading')}>
          <Skeleton active avatar title={false} paragraph={{ rows: 4 }} />
        </Card>
      )
    );
  }
  return (
    <>
      {page.totalElements === 0 ? empty : children(page.content)}
      <Pager page={page} onChange={onPage} />
    </>
  );
}
