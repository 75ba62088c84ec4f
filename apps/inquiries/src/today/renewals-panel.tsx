import { callTo } from '@agent-panel/api-client';
import { dubaiDate } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { DecisionButton, TodayPanel, useAction, useFormat } from '@agent-panel/ui/core';
import { MAX_PAGE_SIZE, type Page } from '@agent-panel/validation/core';
import type { Deal, DueRenewal, RenewalInput } from '@agent-panel/validation/deals';
import { KeyOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inquiriesApi } from '../inquiries-api';

const SHOWN = 4;

const { useRenewalsQuery, useRenewMutation } = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    renewals: build.query<Page<DueRenewal>, number>({
      query: (size) => callTo('GET /api/renewals', { params: { size } }),
      providesTags: ['Inquiries'],
    }),
    renew: build.mutation<Deal, RenewalInput>({
      query: (body) => callTo('POST /api/renewals', { body }),
    }),
  }),
});

function RenewButton({ due: { listingId, dealId, name } }: { due: DueRenewal }): ReactNode {
  const { t } = useTranslation();
  const { navigation, events } = useHost();
  const act = useAction();
  const [renew, { isLoading }] = useRenewMutation();

  function open({ id }: Deal): void {
    events.emit('leads.changed');
    navigation.openSection('deals', { deal: id });
  }

  return (
    <DecisionButton
      size="small"
      loading={isLoading}
      aria-label={t('Renew {{name}}', { name })}
      onClick={() => act(() => renew({ listingId, dealId }), { onDone: open })}
    >
      {t('Renew')}
    </DecisionButton>
  );
}

export function RenewalsPanel(): ReactNode {
  const { t } = useTranslation();
  const { openSection, hasSection } = useHost().navigation;
  const format = useFormat();
  const [size, setSize] = useState(SHOWN);
  const query = useRenewalsQuery(size);
  const openOwners = (listing?: number): void =>
    openSection('clients', { tab: 'owners', due: 'renewal', listing });

  const items = query.data?.content.map((due) => {
    const { listingId, dealId, name, tenancyEnd, noticeBy } = due;
    const isLate = noticeBy !== null && noticeBy < dubaiDate(new Date());
    const day = noticeBy && format.date(noticeBy);
    const notice = isLate
      ? t('The last day for notice was {{day}}', { day })
      : t('Give notice of new terms by {{day}}', { day });
    return {
      key: `${listingId} ${dealId}`,
      title: name,
      when: t('Ends {{day}}', { day: format.date(tenancyEnd) }),
      detail: day && notice,
      isUrgent: isLate,
      action: hasSection('deals') && <RenewButton due={due} />,
      onOpen: () =>
        dealId ? openSection('deals', { deal: dealId }) : openOwners(listingId ?? undefined),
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
      // The list of owners has no leases of units, so it comes second.
      onShowAll={() => (size === SHOWN ? setSize(MAX_PAGE_SIZE) : openOwners())}
    />
  );
}
