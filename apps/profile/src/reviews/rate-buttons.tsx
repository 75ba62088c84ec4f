import { toast } from '@agent-panel/ui/core';
import { LinkOutlined, StarOutlined } from '@ant-design/icons';
import { App, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function RateButtons({ agentId }: { agentId: number }): ReactNode {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const link = `${location.origin}/agent/${agentId}#review`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast.success(t('Review link copied'));
    } catch {
      modal.error({ title: t('Copy Failed'), content: link });
    }
  }

  return (
    <Flex wrap gap="small">
      <Button href={link} icon={<StarOutlined aria-hidden />}>
        {t('Rate this agent')}
      </Button>
      <Button icon={<LinkOutlined aria-hidden />} onClick={copy}>
        {t('Copy review link')}
      </Button>
    </Flex>
  );
}
