import { failureOf } from '@agent-panel/api-client';
import { Card, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailure } from './load-failure';

export interface LoadedProps<Data> {
  query: { data?: Data; currentData?: Data; error?: unknown; refetch(): unknown };
  /** The title of its failed state. */
  failure?: string;
  skeleton?: ReactNode;
  /** Keeps the last search's answer in place while the next is read. */
  keepsLast?: boolean;
  children(data: Data): ReactNode;
}

/** What a query gave, or its loading or failed state. */
export function Loaded<Data>({
  query,
  failure,
  skeleton,
  keepsLast,
  children,
}: LoadedProps<Data>): ReactNode {
  const { t } = useTranslation();
  const { error, refetch } = query;
  const data = keepsLast && !error ? query.data : query.currentData;
  // A reload that fails must not take away a form that is being filled in, unless its record has gone.
  const isGone = Boolean(error) && [403, 404].includes(failureOf(error).status);
  if (error || data !== undefined)
    return (
      <>
        {Boolean(error) && (
          <LoadFailure
            title={failure ?? t('This could not be loaded')}
            error={error}
            onRetry={refetch}
          />
        )}
        {data !== undefined && !isGone && children(data)}
      </>
    );
  return (
    skeleton ?? (
      <Card role="status" aria-label={t('Loading')}>
        <Skeleton active title={false} paragraph={{ rows: 4 }} />
      </Card>
    )
  );
}
