import { lazyDialog, RowButton } from '@agent-panel/ui/core';
import { CheckSquareOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TaskSubject } from './task-dialog';

export const TaskDialog = lazyDialog(async () => (await import('./task-dialog')).TaskDialog);

export function AddTaskButton({ about, size }: { about?: TaskSubject; size?: 'small' }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <RowButton
        isSmall={size === 'small'}

        onClick={() => setIsOpen(true)}
      >
        <CheckSquareOutlined aria-hidden />
        {t('Add Task')}
      </RowButton>
      {isOpen && <TaskDialog about={about} onClose={() => setIsOpen(false)} />}
    </>
  );
}
