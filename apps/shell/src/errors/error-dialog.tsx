import { Alert, Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface UnhandledError {
  source: 'error' | 'rejection';
  message: string;
}

export function ErrorDialog({
  error,
  onClose,
}: {
  error: UnhandledError;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      open
      zIndex={3000}
      title={error.source === 'error' ? t('Application Error') : t('Unexpected Error')}
      footer={
        <Button type="primary" onClick={onClose}>
          {t('Close')}
        </Button>
      }
      onCancel={onClose}
    >
      <p>
        {t(
          'Something went wrong. What you typed is still on the page. If this happens again, reload it.',
        )}
      </p>
      <Alert type="error" title={error.message} />
    </Modal>
  );
}
