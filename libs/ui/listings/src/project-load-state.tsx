import { failureOf } from '@agent-panel/api-client';
import { Flex, Spin } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState, LoadFailure } from '@agent-panel/ui/core';

/** Stands in for a project that is loading, is missing or failed to load. */
export function ProjectLoadState({
  error,
  onRetry,
}: {
  error: unknown;
  onRetry(): void;
}): ReactNode {
  const { t } = useTranslation();
  if (!error) {
    return (
      <Flex justify="center" role="status" aria-label={t('Loading')} style={{ padding: 48 }}>
        <Spin size="large" />
      </Flex>
    );
  }
  if ([400, 404].includes(failureOf(error).status)) {
    return (
      <EmptyState
        title={t('Project not found')}
        description={t('It does not exist, or is not approved.')}
      />
    );
  }
  return (
    <LoadFailure title={t('Failed to fetch project details')} error={error} onRetry={onRetry} />
  );
}
