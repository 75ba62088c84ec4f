import { LoadFailure } from '@agent-panel/ui/core';
import { Card, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props<Data> {
  query: { currentData?: Data; error?: unknown; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** What a query gave, or its loading or failed state. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const { t } = useTranslation();
  const { currentData, error, refetch } = query;
  if (error)
    return <LoadFailure title={t('This could not be loaded')} error={error} onRetry={refetch} />;
  if (currentData !== undefined) return children(currentData);
  return (
    <Card role="status" aria-label={t('Loading')}>
      <Skeleton active title={false} paragraph={{ rows: 4 }} />
    </Card>
  );
}
