import { useHost } from '@agent-panel/remote-kit';
import { EyeOutlined, LinkOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function PublicLinks({ listingId }: { listingId: number }): ReactNode {
  const { t } = useTranslation();
  const { message, modal } = App.useApp();
  const { openPath } = useHost().navigation;
  const path = `/property/${listingId}`;

  async function copyLink(): Promise<void> {
    const link = location.origin + path;
    try {
      await navigator.clipboard.writeText(link);
      void message.success(t('Link copied'));
    } catch {
      modal.info({
        title: t('This browser did not allow copying. Here is the link:'),
        content: link,
      });
    }
  }

  return (
    <>
      <Button icon={<EyeOutlined aria-hidden />} onClick={() => openPath(path)}>
        {t('View')}
      </Button>
      <Button icon={<LinkOutlined aria-hidden />} onClick={copyLink}>
        {t('Copy link')}
      </Button>
    </>
  );
}
