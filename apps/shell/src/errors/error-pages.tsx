import { EmptyState, LoadFailure } from '@agent-panel/ui/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRouteError } from 'react-router-dom';
import styles from '../page.module.css';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <main className={styles.centred}>
      <meta name="robots" content="noindex" />
      <EmptyState title={t('Page not found')} description={t('There is nothing at this address.')}>
        <Button type="primary" href="/">
          {t('Go to the home page')}
        </Button>
      </EmptyState>
    </main>
  );
}

export function RouteFailure(): ReactNode {
  const { t } = useTranslation();
  return (
    <main className={styles.centred}>
      <LoadFailure
        title={t('Application Error')}
        error={useRouteError()}
        onRetry={() => location.reload()}
      />
    </main>
  );
}
