import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { useHost, type ParamChanges } from '@agent-panel/remote-kit';
import { TodayPanel } from '@agent-panel/ui/core';
import { userTimeZone } from '@agent-panel/ui/leads';
import type { InquiryQuery } from '@agent-panel/validation/leads';
import { CalendarOutlined, MessageOutlined, PhoneOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchInquiriesQuery } from '../inquiries-api';
import { useComingViewingsQuery } from '../leads-api';
import { useTimes } from '../use-times';
import { ClientPanels } from './client-panels';
import { WeeklyPanel } from './weekly-panel';

const POLLING = { pollingInterval: 60_000 };

const UNANSWERED = { status: 'NEW', sort: 'createdAt', direction: 'asc' } as const;
const DUE = { next: 'follow-up', sort: 'followUpAt', direction: 'asc' } as const;
const WITH_VIEWINGS = { next: 'viewing' } as const;

const firstFew = (list: typeof UNANSWERED | typeof DUE): InquiryQuery => ({
  ...list,
  q: null,
  page: 0,
  size: LEAD_LIMITS.todayItems,
  timeZone: userTimeZone(),
});

function useOpenInquiries(): (params: ParamChanges) => void {
  const { openSection } = useHost().navigation;
  return (params) => openSection('inquiries', params);
}

function UnansweredPanel(): ReactNode {
  const { t } = useTranslation();
  const { since } = useTimes();
  const open = useOpenInquiries();
  const query = useSearchInquiriesQuery(firstFew(UNANSWERED), POLLING);
  return (
    <TodayPanel
      title={t('Unanswered leads')}
      icon={<MessageOutlined />}
      query={query}
      total={query.data?.totalElements}
      items={query.data?.content.map(({ id, name, propertyName, message, createdAt }) => ({
        key: id,
        title: name,
        detail: propertyName || message,
        when: t('Waiting {{time}}', { time: since(createdAt) }),
        onOpen: () => open({ open: id }),
      }))}
      emptyText={t('Every lead has had an answer.')}
      onShowAll={() => open(UNANSWERED)}
    />
  );
}

function FollowUpsPanel(): ReactNode {
  const { t } = useTranslation();
  const { dayAndTime, since, isPast } = useTimes();
  const open = useOpenInquiries();
  const query = useSearchInquiriesQuery(firstFew(DUE), POLLING);
  const due = (time: string) =>
    isPast(time)
      ? { isUrgent: true, when: t('{{time}} overdue', { time: since(time) }) }
      : { when: dayAndTime(time) };
  return (
    <TodayPanel
      title={t('Follow-ups due')}
      icon={<PhoneOutlined />}
      query={query}
      total={query.data?.totalElements}
      items={query.data?.content.map(({ id, name, note, propertyName, followUpAt }) => ({
        key: id,
        title: name,
        detail: note ?? propertyName,
        ...(followUpAt && due(followUpAt)),
        onOpen: () => open({ open: id }),
      }))}
      emptyText={t('No follow-ups are due today.')}
      onShowAll={() => open(DUE)}
    />
  );
}

function ViewingsPanel(): ReactNode {
  const { t } = useTranslation();
  const { dayAndTime } = useTimes();
  const open = useOpenInquiries();
  const query = useComingViewingsQuery(undefined, POLLING);
  return (
    <TodayPanel
      title={t('Viewings')}
      icon={<CalendarOutlined />}
      query={query}
      total={query.data?.total}
      items={query.data?.items.map(({ id, inquiryId, name, propertyName, place, startsAt }) => ({
        key: id,
        title: name,
        detail: propertyName || place,
        when: dayAndTime(startsAt),
        onOpen: () => open({ open: inquiryId }),
      }))}
      emptyText={t('No viewings are booked. Book one from an inquiry.')}
      onShowAll={() => open(WITH_VIEWINGS)}
    />
  );
}

export function LeadPanels(): ReactNode {
  return (
    <>
      <UnansweredPanel />
      <FollowUpsPanel />
      <ViewingsPanel />
      <WeeklyPanel />
      <ClientPanels />
    </>
  );
}
