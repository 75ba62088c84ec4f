import { useHost } from '@agent-panel/remote-kit';
import { RecordDialog } from '@agent-panel/ui/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function IdentityButton({ contactId }: { contactId: number }): ReactNode {
  const { t } = useTranslation();
  const { hasSlot, renderSlot } = useHost();
  const [isOpen, setIsOpen] = useState(false);
  if (!hasSlot('client-identity')) return null;
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('Identity')}</Button>
      {isOpen && (
        <RecordDialog title={t('Identity')} onClose={() => setIsOpen(false)}>
          {renderSlot('client-identity', { contactId })}
        </RecordDialog>
      )}
    </>
  );
}
