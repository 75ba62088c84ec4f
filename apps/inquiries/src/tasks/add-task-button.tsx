import { lazyDialog } from '@agent-panel/ui/core';
import { CheckSquareOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TaskSubject } from './task-dialog';

export const TaskDialog = lazyDialog(async () => (await import('./task-dialog')).TaskDialog);

export function AddTaskButton({ about, size }: { about?: TaskSubject; size?: 'small' }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        size={size}
        icon={<CheckSquareOutlined aria-hidden />}
        onClick={() => setIsOpen(true)}
      >
        {t('Add Task')}
      </Button>
      {isOpen && <TaskDialog about={about} onClose={() => setIsOpen(false)} />}
    </>
  );
}
