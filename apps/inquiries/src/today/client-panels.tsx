import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel } from '@agent-panel/ui/core';
import { PhoneOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCallsQuery } from '../buyers/buyers-api';
import { RenewalsPanel } from './renewals-panel';

const SHOWN = 4;

function CallsPanel(): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  const query = useCallsQuery({ size: SHOWN });
  const openCalls = (): void => navigation.openSection('clients', { tab: 'calls' });
  const items = query.data?.content.map(({ id, name, listingName, cause }) => ({
    key: id,
    title: name,
    detail: listingName,
    when: cause === 'new' ? t('New stock') : t('Price drop'),
    onOpen: openCalls,
  }));
  return (
    <TodayPanel
      title={t('Who to call')}
      icon={<PhoneOutlined />}
      query={query}
      items={items}
      total={query.data?.totalElements}
      emptyText={t('Nothing new fits what your clients are looking for.')}
      onShowAll={openCalls}
    />
  );
}

export function ClientPanels(): ReactNode {
  if (!useHost().navigation.hasSection('clients')) return null;
  return (
    <>
      <CallsPanel />
      <RenewalsPanel />
    </>
  );
}
