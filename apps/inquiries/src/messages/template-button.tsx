import { lazyDialog } from '@agent-panel/ui/core';
import { SnippetsOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Occasion } from './template-dialog';

export const TemplateDialog = lazyDialog(
  async () => (await import('./template-dialog')).TemplateDialog,
);

export function TemplateButton(occasion: Occasion): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  if (!occasion.to.phone) return null;
  return (
    <>
      <Button
        icon={<SnippetsOutlined aria-hidden />}
        disabled={occasion.to.doNotContact}
        onClick={() => setIsOpen(true)}
      >
        {t('Templates')}
      </Button>
      {isOpen && <TemplateDialog {...occasion} onClose={() => setIsOpen(false)} />}
    </>
  );
}
