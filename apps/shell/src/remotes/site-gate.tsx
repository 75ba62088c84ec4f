import { LoadFailure } from '@agent-panel/ui/core';
import type { Site } from '@agent-panel/validation/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../page.module.css';
import { loadSite, useSite } from './site';

interface Props {
  loading: ReactNode;
  children(site: Site): ReactNode;
}

export function SiteGate({ loading, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { site, error } = useSite();
  if (site) return children(site);
  if (!error) return loading;
  return (
    <main className={styles.centred}>
      <LoadFailure title={t('Agent Panel could not be loaded')} error={error} onRetry={loadSite} />
    </main>
  );
}
