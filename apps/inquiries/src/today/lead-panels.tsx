import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel, useAction, useFormat } from '@agent-panel/ui/core';
import { CONTACT_OUTCOME_LABELS, recordStyles as styles } from '@agent-panel/ui/deals';
import type { ListedInquiry } from '@agent-panel/validation/leads';
import { CalendarOutlined, CheckSquareOutlined, MessageOutlined } from '@ant-design/icons';
import { Button, Switch } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactButtons } from '../contact-buttons';
import { useTodayQuery } from '../inquiries-api';
import { AddTaskButton } from '../tasks/add-task-button';
import { TaskList } from '../tasks/task-list';
import { useSetDutyMutation } from '../tasks/tasks-api';
import { useTimes } from '../use-times';
import { ViewingCard } from '../viewings/viewing-card';
import { ClientPanels } from './client-panels';
import today from './today.module.css';
import { WeeklyPanel } from './weekly-panel';

const POLLING = { pollingInterval: 30_000 };

interface PanelProps {
  query: ReturnType<typeof useDay>;
}

const useDay = () => useTodayQuery(undefined, POLLING);

function ShowAll({
  list,
  onClick,
}: {
  list: { total: number; items: unknown[] };
  onClick(): void;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (list.total <= list.items.length) return null;
  return (
    <Button type="link" className={today.showAll} onClick={onClick}>
      {t('Show all {{total}}', { total: format.number(list.total) })}
    </Button>
  );
}

function NewLead({ lead }: { lead: ListedInquiry }): ReactNode {
  const { t } = useTranslation();
  const { since, dayAndTime } = useTimes();
  const { openSection } = useHost().navigation;
  const { id, name, propertyName, message, createdAt, lastOutcome, followUpAt } = lead;
  const state = lastOutcome
    ? [t(CONTACT_OUTCOME_LABELS[lastOutcome]), followUpAt && dayAndTime(followUpAt)]
    : [t('Waiting {{time}}', { time: since(createdAt) })];
  return (
    <li>
      <button
        type="button"
        className={styles.words}
        onClick={() => openSection('inquiries', { open: id })}
      >
        <strong className={today.line}>
          <bdi>{name}</bdi>
        </strong>{' '}
        <span className={`${styles.quiet} ${today.line}`}>
          {state.filter(Boolean).join(' · ')}
          {(propertyName || message) && ' · '}
          <bdi>{propertyName || message}</bdi>
        </span>
      </button>
      <ContactButtons inquiry={lead.phone ? { ...lead, email: '' } : lead} />
    </li>
  );
}

function Duty({ isOnDuty }: { isOnDuty: boolean }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [setDuty, { isLoading }] = useSetDutyMutation();
  return (
    <label className={`${styles.actions} ${styles.quiet}`}>
      <Switch
        size="small"
        checked={isOnDuty}
        loading={isLoading}
        onChange={(isOn) => act(() => setDuty(isOn))}
      />
      {t('On duty for new leads')}
    </label>
  );
}

function UnansweredPanel({ query }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  const { leads, isOnDuty = null } = query.data ?? {};
  return (
    <TodayPanel
      title={t('Unanswered leads')}
      icon={<MessageOutlined />}
      query={query}
      total={leads?.total}
    >
      {leads?.total === 0 ? (
        <p className={styles.quiet}>{t('Every lead has had an answer.')}</p>
      ) : (
        <ul className={`${styles.rows} ${today.leads}`}>
          {leads?.items.map((lead) => (
            <NewLead key={lead.id} lead={lead} />
          ))}
        </ul>
      )}
      {leads && (
        <ShowAll list={leads} onClick={() => openSection('inquiries', { next: 'unreached' })} />
      )}
      {isOnDuty !== null && <Duty isOnDuty={isOnDuty} />}
    </TodayPanel>
  );
}

function DuePanel({ query }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  const tasks = query.data?.tasks;
  return (
    <TodayPanel
      title={t('Due today')}
      icon={<CheckSquareOutlined />}
      query={query}
      total={tasks?.total}
    >
      <TaskList namesSubjects tasks={tasks?.items ?? []} emptyText={t('Nothing is due today.')} />
      {tasks && <ShowAll list={tasks} onClick={() => openSection('viewings', { show: 'tasks' })} />}
      <div>
        <AddTaskButton size="small" />
      </div>
    </TodayPanel>
  );
}

function ViewingsPanel({ query }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  const { viewings, viewingRequests = [] } = query.data ?? {};
  return (
    <TodayPanel
      title={t('Viewings')}
      icon={<CalendarOutlined />}
      query={query}
      total={viewings?.total}
    >
      {viewingRequests.length > 0 && (
        <ul className={styles.rows}>
          {viewingRequests.map(({ inquiryId, name, listingName }) => (
            <li key={`${inquiryId} ${listingName}`}>
              <button
                type="button"
                className={styles.words}
                onClick={() => openSection('inquiries', { open: inquiryId })}
              >
                <strong>
                  <bdi>{name}</bdi>
                </strong>{' '}
                <span className={styles.quiet}>
                  {t('Asked for a viewing')} · <bdi>{listingName}</bdi>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {viewings?.total === 0 && (
        <p className={styles.quiet}>{t('No viewings are booked. Book one from a lead.')}</p>
      )}
      {viewings?.items.map((viewing) => (
        <ViewingCard key={viewing.id} showsDay viewing={viewing} />
      ))}
      {viewings && <ShowAll list={viewings} onClick={() => openSection('viewings')} />}
    </TodayPanel>
  );
}

export function LeadPanels(): ReactNode {
  const query = useDay();
  return (
    <>
      <UnansweredPanel query={query} />
      <DuePanel query={query} />
      <ViewingsPanel query={query} />
      <ClientPanels />
      <WeeklyPanel />
    </>
  );
}
