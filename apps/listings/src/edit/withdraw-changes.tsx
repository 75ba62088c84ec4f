import { failureOf } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../describe-failure';
import { useWithdrawChangesMutation } from '../listings-api';

interface Props {
  listingId: number;
  onWithdrawn?(): void;
}

export function WithdrawChanges({ listingId, onWithdrawn }: Props): ReactNode {
  const { t } = useTranslation();
  const { message, modal } = App.useApp();
  const { events } = useHost();
  const [withdrawChanges] = useWithdrawChangesMutation();

  async function withdraw(): Promise<void> {
    const { error } = await withdrawChanges(listingId);
    if (error) return void message.error(describeFailure(failureOf(error), t));
    void message.success(t('Changes withdrawn'));
    events.emit('listings.changed');
    onWithdrawn?.();
  }

  function confirm(): void {
    modal.confirm({
      title: t('Withdraw these changes?'),
      content: t('They are discarded, and the property stays as it was approved.'),
      okText: t('Withdraw changes'),
      cancelText: t('Cancel'),
      onOk: withdraw,
    });
  }

  return <Button onClick={confirm}>{t('Withdraw changes')}</Button>;
}
