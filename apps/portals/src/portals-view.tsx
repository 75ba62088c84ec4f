import { useCan, useHost } from '@agent-panel/remote-kit';
import { lazyComponent, PageHeader } from '@agent-panel/ui/core';
import { Alert, Skeleton, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ListingsTab } from './listings/listings-tab';
import styles from './portals.module.css';

const FeedsTab = lazyComponent(
  async () => (await import('./set-up/feeds-tab')).FeedsTab,
  <Skeleton active />,
);
const ConnectionsTab = lazyComponent(
  async () => (await import('./set-up/connections-tab')).ConnectionsTab,
  <Skeleton active />,
);

export function PortalsView(): ReactNode {
  const { t } = useTranslation();
  const holdsKeys = useCan('hold-portal-keys');
  const { params, setParams } = useHost().navigation;
  const tabs = [
    { key: 'listings', label: t('Listings'), children: <ListingsTab /> },
    { key: 'feeds', label: t('Feeds'), children: <FeedsTab /> },
    { key: 'connections', label: t('Connections'), children: <ConnectionsTab /> },
  ];

  return (
    <>
      <PageHeader title={t('Portals')} description={t('List once, and get every lead here.')} />
      <Alert
        showIcon
        type="info"
        role="note"
        className={styles.notice}
        title={t(
          'No real portal has accepted this output yet. Start with one listing, and check it there.',
        )}
      />
      {holdsKeys ? (
        <Tabs
          destroyOnHidden
          activeKey={tabs.find(({ key }) => key === params['tab'])?.key ?? 'listings'}
          items={tabs}
          onChange={(tab) => setParams({ tab, page: undefined })}
        />
      ) : (
        <ListingsTab />
      )}
    </>
  );
}
