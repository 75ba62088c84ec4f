import { useAction } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { Task } from '@agent-panel/validation/leads';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TaskRow, useTaskTitle } from './task-row';
import { useChangeTaskMutation } from './tasks-api';

interface Props {
  tasks: Task[];
  emptyText?: string;
  namesSubjects?: boolean;
}

/** A task that is ticked leaves at once, and comes back if the server refuses or the agent presses Undo. */
export function TaskList({ tasks, emptyText, namesSubjects = false }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const titleOf = useTaskTitle();
  const [changeTask] = useChangeTaskMutation();
  const [ticked, setTicked] = useState<number[]>([]);
  const [lastDone, setLastDone] = useState<Task>();
  const shown = tasks.filter(({ id }) => !ticked.includes(id));
  // Once the server's list is without it, it can return by other ways.
  if (shown.length + ticked.length > tasks.length)
    setTicked(ticked.filter((id) => tasks.some((task) => task.id === id)));

  const restore = ({ id }: Task): void => setTicked((ids) => ids.filter((other) => other !== id));
  const mark = (task: Task, isDone: boolean): Promise<boolean> =>
    act(() => changeTask({ id: task.id, body: { isDone } }), {
      onDone: () => setLastDone(isDone ? task : undefined),
    });

  async function toggle(task: Task): Promise<void> {
    setTicked([...ticked, task.id]);
    if (!(await mark(task, task.doneAt === null))) restore(task);
  }

  async function undo(task: Task): Promise<void> {
    if (await mark(task, false)) restore(task);
  }

  return (
    <>
      {shown.length > 0 ? (
        <ul className={styles.rows}>
          {shown.map((task) => (
            <TaskRow
              key={task.id}
              task={task}
              namesSubject={namesSubjects}
              onToggle={() => toggle(task)}
            />
          ))}
        </ul>
      ) : (
        emptyText && <p className={styles.quiet}>{emptyText}</p>
      )}
      {lastDone && (
        <Alert
          role="status"
          type="success"
          title={t('Done: {{title}}', { title: titleOf(lastDone) })}
          action={
            <Button size="small" onClick={() => undo(lastDone)}>
              {t('Undo')}
            </Button>
          }
        />
      )}
    </>
  );
}
