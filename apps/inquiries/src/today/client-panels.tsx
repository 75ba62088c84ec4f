import { lastNoticeDay } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel, useFormat } from '@agent-panel/ui/core';
import { KeyOutlined, PhoneOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCallsQuery } from '../buyers/buyers-api';
import { useFilesQuery } from '../clients/clients-api';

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

function RenewalsPanel(): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  const format = useFormat();
  const query = useFilesQuery({ due: 'renewal', size: SHOWN });
  const open = (listing?: number): void =>
    navigation.openSection('clients', { tab: 'owners', due: 'renewal', listing });
  const items = query.data?.content.flatMap(({ listingId, listingName, tenancyEnd }) => {
    if (!tenancyEnd) return [];
    const noticeDay = lastNoticeDay(tenancyEnd);
    const [end, day] = [format.date(tenancyEnd), format.date(noticeDay)];
    const isLate = noticeDay < dubaiDate(new Date());
    return {
      key: listingId,
      title: listingName,
      when: t('Ends {{day}}', { day: end }),
      detail: isLate
        ? t('The last day for notice was {{day}}', { day })
        : t('Give notice of new terms by {{day}}', { day }),
      isUrgent: isLate,
      onOpen: () => open(listingId),
    };
  });
  return (
    <TodayPanel
      title={t('Renewals')}
      icon={<KeyOutlined />}
      query={query}
      items={items}
      total={query.data?.totalElements}
      emptyText={t('No tenancy ends in the next four months.')}
      onShowAll={() => open()}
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
