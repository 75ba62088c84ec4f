import { failureOf } from '@agent-panel/api-client';
import { EmptyState, LoadFailure } from '@agent-panel/ui/core';
import { SearchOutlined } from '@ant-design/icons';
import { Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageTitle } from './page-title';
import { usePageLink } from './use-page-link';

interface Props {
  /** Undefined while the page is loading. */
  error: unknown;
  missingTitle: string;
  onRetry(): void;
}

export function MissingPage({ title }: { title: string }): ReactNode {
  const { t } = useTranslation();
  const linkTo = usePageLink();
  return (
    <EmptyState
      icon={<SearchOutlined />}
      title={title}
      description={t('The link may be wrong, or the page may have been taken down.')}
    >
      <PageTitle name={title} />
      <Button type="primary" {...linkTo('/')}>
        {t('Browse properties')}
      </Button>
    </EmptyState>
  );
}

/** What stands in place of a page: loading, not found or failed. */
export function AbsentPage({ error, missingTitle, onRetry }: Props): ReactNode {
  const { t } = useTranslation();

  if (!error) {
    return (
      <div role="status" aria-label={t('Loading')}>
        <Skeleton active paragraph={{ rows: 10 }} />
      </div>
    );
  }
  // An address with nonsense for an id is a 400.
  if (![400, 404].includes(failureOf(error).status))
    return (
      <LoadFailure title={t('This page could not be loaded')} error={error} onRetry={onRetry} />
    );
  return <MissingPage title={missingTitle} />;
}
