import { lazyComponent } from '@agent-panel/ui/core';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const PlaceDialog = lazyComponent(async () => (await import('./place-dialog')).PlaceDialog);

export function PlaceButton(props: { listingId: number; onPicked?(): void }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button type="link" size="small" onClick={() => setIsOpen(true)}>
        {t('Pick the Place')}
      </Button>
      {isOpen && <PlaceDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
