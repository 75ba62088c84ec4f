import { useHost, useSignedIn } from '@agent-panel/remote-kit';
import { DecisionButton, useAction } from '@agent-panel/ui/core';
import { recordStyles as records } from '@agent-panel/ui/deals';
import type { Task } from '@agent-panel/validation/leads';
import { CheckOutlined, EllipsisOutlined, UndoOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../inquiries.module.css';
import { useTimes } from '../use-times';
import { TaskDialog } from './add-task-button';
import { morningIn } from './due-times';
import { useChangeTaskMutation, useDeleteTaskMutation } from './tasks-api';

export function useTaskTitle(): (task: Task) => string {
  const { t } = useTranslation();
  return ({ kind, title }) => (kind === 'follow-up' ? t('Follow up') : title);
}

interface Props {
  task: Task;
  /** Set where the list is not one client's own. */
  namesSubject: boolean;
  onToggle(): void;
}

export function TaskRow({ task, namesSubject, onToggle }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { openSection } = useHost().navigation;
  const { id: ownId } = useSignedIn();
  const { dayAndTime, isPast } = useTimes();
  const [changeTask] = useChangeTaskMutation();
  const [deleteTask] = useDeleteTaskMutation();
  const [isEditing, setIsEditing] = useState(false);
  const { id, dueAt, doneAt, clientName, listingName, inquiryId, contactId, dealId } = task;
  const title = useTaskTitle()(task);
  const isLate = !doneAt && isPast(dueAt);
  const about = [
    namesSubject && (clientName ?? listingName),
    task.assigneeId !== ownId && task.assigneeName,
  ]
    .filter(Boolean)
    .join(' · ');

  function open(): void {
    if (!namesSubject) setIsEditing(true);
    else if (clientName && inquiryId) openSection('inquiries', { open: inquiryId });
    else if (clientName && contactId) openSection('clients', { open: contactId });
    else if (dealId) openSection('deals', { deal: dealId });
    else setIsEditing(true);
  }

  const putOff = (days: number) => () =>
    act(() => changeTask({ id, body: { dueAt: morningIn(days) } }), {
      success: (saved) => t('Put off until {{time}}', { time: dayAndTime(saved.dueAt) }),
    });
  const askToDelete = (): Promise<boolean> =>
    act(() => deleteTask(id), {
      ask: { title: t('Delete this task?'), content: title, okText: t('Delete'), isDanger: true },
    });
  const items = [
    ...(doneAt
      ? []
      : [
          { key: 'tomorrow', label: t('Put off to tomorrow'), onClick: putOff(1) },
          { key: 'week', label: t('Put off for a week'), onClick: putOff(7) },
        ]),
    { key: 'change', label: t('Change'), onClick: () => setIsEditing(true) },
    { key: 'delete', label: t('Delete'), danger: true, onClick: askToDelete },
  ];

  return (
    <li>
      <button type="button" className={records.words} style={{ flexBasis: 100 }} onClick={open}>
        <strong>
          <bdi>{title}</bdi>
        </strong>{' '}
        {about && <bdi className={records.quiet}>{about}</bdi>}{' '}
        <span className={isLate ? styles.overdue : styles.quiet}>
          {isLate ? t('Overdue: {{time}}', { time: dayAndTime(dueAt) }) : dayAndTime(dueAt)}
        </span>
      </button>
      <DecisionButton
        icon={doneAt ? <UndoOutlined aria-hidden /> : <CheckOutlined aria-hidden />}
        title={doneAt ? t('Undo') : t('Done')}
        aria-label={doneAt ? t('Not done: {{title}}', { title }) : t('Done: {{title}}', { title })}
        onClick={onToggle}
      />
      <Dropdown trigger={['click']} menu={{ items }}>
        <Button
          type="text"
          icon={<EllipsisOutlined aria-hidden />}
          aria-label={t('More for {{name}}', { name: title })}
        />
      </Dropdown>
      {isEditing && <TaskDialog task={task} onClose={() => setIsEditing(false)} />}
    </li>
  );
}
