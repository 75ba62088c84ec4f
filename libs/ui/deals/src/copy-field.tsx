import { CopyOutlined } from '@ant-design/icons';
import { App, Button, Input, Space } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function CopyField({ address }: { address: string }): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();

  // A page that is served without TLS has no clipboard.
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      void message.success(t('Link copied'));
    } catch {
      void message.warning(t('Select the link, and copy it yourself.'));
    }
  }

  return (
    <Space.Compact block>
      <Input
        readOnly
        dir="ltr"
        aria-label={t('Link')}
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <Button icon={<CopyOutlined aria-hidden />} onClick={copy}>
        {t('Copy')}
      </Button>
    </Space.Compact>
  );
}
