import { failureOf } from '@agent-panel/api-client';
import { Card, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailure } from './load-failure';

interface Props<Data> {
  query: { currentData?: Data; error?: unknown; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** What a query gave, or its loading or failed state. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const { t } = useTranslation();
  const { currentData, error, refetch } = query;
  // A reload that fails must not take away a form that is being filled in, unless its record has gone.
  const isGone = Boolean(error) && [403, 404].includes(failureOf(error).status);
  if (error || currentData !== undefined)
    return (
      <>
        {Boolean(error) && (
          <LoadFailure title={t('This could not be loaded')} error={error} onRetry={refetch} />
        )}
        {currentData !== undefined && !isGone && children(currentData)}
      </>
    );
  return (
    <Card role="status" aria-label={t('Loading')}>
      <Skeleton active title={false} paragraph={{ rows: 4 }} />
    </Card>
  );
}
