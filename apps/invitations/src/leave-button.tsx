import { failureOf } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLeaveAgencyMutation } from './invitations-api';

export function LeaveButton({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const { message, modal } = App.useApp();
  const { events } = useHost();
  const [leaveAgency] = useLeaveAgencyMutation();

  async function leave(): Promise<void> {
    const { error } = await leaveAgency(undefined);
    if (error) return void message.error(t(failureOf(error).message));
    void message.success(t('You have left {{name}}', { name }));
    events.emit('profile.changed');
    events.emit('listings.changed');
  }

  const confirm = (): void =>
    void modal.confirm({
      title: t('Leave {{name}}?', { name }),
      content: t(
        "The firm's listings and leads stay with it, and you will no longer see them. Your own go with you. To come back, you need a new invitation.",
      ),
      okText: t('Leave'),
      okButtonProps: { danger: true },
      cancelText: t('Cancel'),
      onOk: leave,
    });

  return <Button onClick={confirm}>{t('Leave Agency')}</Button>;
}
