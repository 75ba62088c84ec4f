import { useHost } from '@agent-panel/remote-kit';
import { formatDate, Loaded, LoadFailure, PageHeader, useFormat } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import { CalendarOutlined, LeftOutlined, PlusOutlined, RightOutlined } from '@ant-design/icons';
import { Alert, Button, Segmented } from 'antd';
import dayjs, { type Dayjs } from 'dayjs';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AddTaskButton } from '../tasks/add-task-button';
import { AllTasks } from '../tasks/all-tasks';
import { TaskList } from '../tasks/task-list';
import { useTasksQuery } from '../tasks/tasks-api';
import { CalendarDialog } from './calendar-dialog';
import { ViewingCard } from './viewing-card';
import { ViewingDialog } from './viewing-dialog';
import { useDiaryQuery } from './viewings-api';
import week from './week.module.css';

/** The most that one page has. */
const MOST_TASKS = 200;
const DAYS = [0, 1, 2, 3, 4, 5, 6];

/** In the user's zone, of the week that has this day, or else today. */
function mondayOf(written = ''): Dayjs {
  const named = dayjs(/^20[0-8]\d-\d\d-\d\d$/.test(written) ? written : undefined);
  const day = (named.isValid() ? named : dayjs()).startOf('day');
  return day.subtract((day.day() + 6) % 7, 'day');
}

const isOn = (day: Dayjs, time: Dayjs | string): boolean => day.isSame(time, 'day');

function Week({ monday }: { monday: Dayjs }): ReactNode {
  const { t, i18n } = useTranslation();
  const period = { from: monday.toISOString(), until: monday.add(1, 'week').toISOString() };
  const query = useDiaryQuery(period);
  const { currentData: tasks, error, refetch } = useTasksQuery({ ...period, size: MOST_TASKS });
  const days = DAYS.map((later) => monday.add(later, 'day'));
  const nameOf = (day: Dayjs): string =>
    formatDate(day.toISOString(), `${i18n.language}-AE`, {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
    });

  return (
    <Loaded query={query}>
      {(viewings) => (
        <>
          {viewings.length === 0 && (
            <p className={styles.quiet}>
              {t('No viewings this week. Book one here, or from a lead.')}
            </p>
          )}
          {error && (
            <LoadFailure
              title={t('The tasks could not be loaded')}
              error={error}
              onRetry={refetch}
            />
          )}
          {tasks && tasks.totalElements > MOST_TASKS && (
            <Alert
              type="info"
              title={t('This week has more tasks than fit here. All are under Open tasks.')}
            />
          )}
          <div className={week.week}>
            {days.map((day) => (
              <section
                key={day.day()}
                className={week.day}
                aria-label={nameOf(day)}
                aria-current={isOn(day, dayjs()) ? 'date' : undefined}
              >
                <h2 className={styles.heading}>{nameOf(day)}</h2>
                {viewings
                  .filter(({ startsAt }) => isOn(day, startsAt))
                  .map((viewing) => (
                    <ViewingCard key={viewing.id} viewing={viewing} />
                  ))}
                <TaskList
                  namesSubjects
                  tasks={tasks?.content.filter(({ dueAt }) => isOn(day, dueAt)) ?? []}
                />
              </section>
            ))}
          </div>
        </>
      )}
    </Loaded>
  );
}

export function ViewingsView(): ReactNode {
  const { t, i18n } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const format = useFormat();
  const [open, setOpen] = useState<'booking' | 'calendar'>();
  const close = (): void => setOpen(undefined);
  const views = [
    { value: 'week', label: t('Week') },
    { value: 'tasks', label: t('Open tasks') },
    { value: 'done', label: t('Done') },
  ];
  const show = views.find(({ value }) => value === params['show'])?.value ?? 'week';
  const monday = mondayOf(params['week']);
  // A locale could write other digits.
  const written = (day: Dayjs): string => day.locale('en').format('YYYY-MM-DD');
  const step = (weeks: number): void => setParams({ week: written(monday.add(weeks, 'week')) });
  const [Back, Forward] =
    i18n.dir() === 'rtl' ? [RightOutlined, LeftOutlined] : [LeftOutlined, RightOutlined];

  return (
    <>
      <PageHeader
        title={t('Calendar')}
        description={
          show === 'week' ? t('Week of {{day}}', { day: format.date(written(monday)) }) : undefined
        }
      >
        <Button icon={<CalendarOutlined aria-hidden />} onClick={() => setOpen('calendar')}>
          {t('Subscribe')}
        </Button>
        <AddTaskButton />
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => setOpen('booking')}
        >
          {t('Book a Viewing')}
        </Button>
      </PageHeader>
      <div className={styles.stack}>
        <div className={styles.toolbar}>
          <Segmented
            aria-label={t('Show')}
            options={views}
            value={show}
            onChange={(next) => setParams({ show: next, page: undefined })}
          />
          {show === 'week' && (
            <div className={styles.actions}>
              <Button
                icon={<Back aria-hidden />}
                aria-label={t('Previous week')}
                onClick={() => step(-1)}
              />
              <Button onClick={() => setParams({ week: undefined })}>{t('This Week')}</Button>
              <Button
                icon={<Forward aria-hidden />}
                aria-label={t('Next week')}
                onClick={() => step(1)}
              />
            </div>
          )}
        </div>
        {show === 'week' ? (
          <Week monday={monday} />
        ) : (
          <AllTasks key={show} state={show === 'done' ? 'done' : 'open'} />
        )}
      </div>
      {open === 'booking' && <ViewingDialog known={{}} onClose={close} />}
      {open === 'calendar' && <CalendarDialog onClose={close} />}
    </>
  );
}
