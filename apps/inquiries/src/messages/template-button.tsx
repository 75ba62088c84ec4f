import { lazyDialog, RowButton } from '@agent-panel/ui/core';
import { SnippetsOutlined } from '@ant-design/icons';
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
      <RowButton disabled={occasion.to.doNotContact} onClick={() => setIsOpen(true)}>
        <SnippetsOutlined aria-hidden />
        {t('Templates')}
      </RowButton>
      {isOpen && <TemplateDialog {...occasion} onClose={() => setIsOpen(false)} />}
    </>
  );
}
