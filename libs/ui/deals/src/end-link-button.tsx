import { useAction } from '@agent-panel/ui/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export type EndLink = () => Promise<{ error?: unknown }>;

export function EndLinkButton({ end }: { end: EndLink }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const ask = (): Promise<boolean> =>
    act(end, {
      ask: {
        title: t('End this link?'),
        content: t('It stops working for everyone who has it. You can make a new one.'),
        okText: t('End the Link'),
        isDanger: true,
      },
      success: t('Link ended'),
    });
  return (
    <Button size="small" onClick={ask}>
      {t('End the Link')}
    </Button>
  );
}
