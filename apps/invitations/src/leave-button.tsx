import { useHost } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLeaveAgencyMutation } from './invitations-api';

export function LeaveButton({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { events } = useHost();
  const [leaveAgency] = useLeaveAgencyMutation();

  const confirm = (): Promise<boolean> =>
    act(() => leaveAgency(undefined), {
      ask: {
        title: t('Leave {{name}}?', { name }),
        content: t(
          "The firm's listings and leads stay with it, and you will no longer see them. Your own go with you. To come back, you need a new invitation.",
        ),
        okText: t('Leave'),
        isDanger: true,
      },
      success: t('You have left {{name}}', { name }),
      onDone() {
        events.emit('profile.changed');
        events.emit('listings.changed');
      },
    });

  return <Button onClick={confirm}>{t('Leave Agency')}</Button>;
}
