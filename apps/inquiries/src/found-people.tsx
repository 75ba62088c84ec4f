import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel } from '@agent-panel/ui/core';
import { userTimeZone } from '@agent-panel/ui/leads';
import { MessageOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FoundClients } from './clients/found-clients';
import { useSearchInquiriesQuery } from './inquiries-api';
import { useStatusLabels } from './inquiry-status';

function FoundLeads({ query: q }: { query: string }): ReactNode {
  const { t } = useTranslation();
  const statuses = useStatusLabels();
  const { openSection } = useHost().navigation;
  const query = useSearchInquiriesQuery({
    q,
    page: 0,
    size: LEAD_LIMITS.todayItems,
    sort: 'createdAt',
    direction: 'desc',
    timeZone: userTimeZone(),
  });
  const found = query.currentData;
  return (
    <TodayPanel
      title={t('Leads')}
      icon={<MessageOutlined />}
      query={{ ...query, data: found }}
      total={found?.totalElements}
      emptyText={t('No leads found')}
      items={found?.content.map(({ id, name, propertyName, status }) => ({
        key: id,
        title: name,
        detail: propertyName,
        when: statuses[status],
        onOpen: () => openSection('inquiries', { open: id }),
      }))}
      onShowAll={() => openSection('inquiries', { q })}
    />
  );
}

/** For the header's search. */
export const FoundPeople = ({ query }: { query: string }): ReactNode => (
  <>
    <FoundLeads query={query} />
    <FoundClients query={query} />
  </>
);
