import { failureOf } from '@agent-panel/api-client';
import { LoadFailure } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ReviewsFailure({ error, onRetry }: { error: unknown; onRetry(): void }): ReactNode {
  const { t } = useTranslation();
  const { status } = failureOf(error);

  function cause(): string {
    if (status === 401) return t('Authentication token not found');
    return status
      ? t('Failed to fetch reviews: {{status}}', { status })
      : t('Failed to load reviews');
  }

  return (
    <LoadFailure
      title={t('Unable to Load Reviews')}
      description={t(
        'We could not load the reviews at this time. Please check your connection or try again later.',
      )}
      error={new Error(cause())}
      onRetry={onRetry}
    />
  );
}
