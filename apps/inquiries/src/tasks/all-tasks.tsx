import { Loaded, Pager, usePageParam } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { TaskQuery } from '@agent-panel/validation/leads';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE } from '../inquiries-api';
import { TaskList } from './task-list';
import { useTasksQuery } from './tasks-api';

/** The caller's own, those that they gave to others and, for a manager, the firm's. */
export function AllTasks({ state }: Pick<TaskQuery, 'state'>): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();
  const query = useTasksQuery({ state, whose: 'all', page, size: PAGE_SIZE });
  const emptyText = state === 'open' ? t('No open tasks.') : t('Tasks that are done show here.');
  return (
    <Loaded query={query}>
      {(tasks) => (
        <>
          <div className={styles.box}>
            <TaskList namesSubjects tasks={tasks.content} emptyText={emptyText} />
          </div>
          <Pager page={tasks} onChange={setPage} />
        </>
      )}
    </Loaded>
  );
}
