import { useHost } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useGiveOwnWorkMutation, useOwnWorkQuery } from './invitations-api';

/** For a member who has listings or leads that are not the firm's. */
export function GiveButton({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { events } = useHost();
  const { data: own } = useOwnWorkQuery(undefined);
  const [give] = useGiveOwnWorkMutation();
  if (!own || own.listings + own.leads === 0) return null;

  const ask = (): Promise<boolean> =>
    act(() => give(undefined), {
      ask: {
        title: t('Give your own work to {{name}}?', { name }),
        content: t(
          "Your own listings ({{listings}}) and leads ({{leads}}) become the firm's, with their clients and open deals. You go on working them, and they stay with the firm if you leave. This cannot be undone.",
          own,
        ),
        okText: t('Give to the Firm'),
        isDanger: true,
      },
      success: t("They are now the firm's"),
      onDone: () => events.emit('listings.changed'),
    });

  return <Button onClick={ask}>{t('Give My Own Work')}</Button>;
}
