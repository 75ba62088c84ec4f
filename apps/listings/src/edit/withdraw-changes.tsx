import { useSteadyHost } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../describe-failure';
import { useWithdrawChangesMutation } from '../listings-api';

interface Props {
  listingId: number;
  onWithdrawn?(): void;
}

export function useWithdrawChanges({ listingId, onWithdrawn }: Props): () => Promise<boolean> {
  const { t } = useTranslation();
  const act = useAction();
  const { events } = useSteadyHost();
  const [withdrawChanges] = useWithdrawChangesMutation();
  return () =>
    act(() => withdrawChanges(listingId), {
      ask: {
        title: t('Withdraw these changes?'),
        content: t('They are discarded, and the property stays as it was approved.'),
        okText: t('Withdraw changes'),
      },
      success: t('Changes withdrawn'),
      failure: (cause) => describeFailure(cause, t),
      onDone() {
        events.emit('listings.changed');
        onWithdrawn?.();
      },
    });
}

export function WithdrawChanges(props: Props): ReactNode {
  const { t } = useTranslation();
  return <Button onClick={useWithdrawChanges(props)}>{t('Withdraw changes')}</Button>;
}
