import { toast } from '@agent-panel/ui/core';
import { CopyOutlined } from '@ant-design/icons';
import { Button, Input, Space } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function CopyField({ address }: { address: string }): ReactNode {
  const { t } = useTranslation();

  // A page that is served without TLS has no clipboard.
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      toast.success(t('Link copied'));
    } catch {
      toast.warning(t('Select the link, and copy it yourself.'));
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
