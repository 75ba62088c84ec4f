import { useAction } from '@agent-panel/ui/core';
import type { ConnectionStatus } from '@agent-panel/validation/portals';
import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSaveConnectionMutation } from '../portals-api';
import styles from '../portals.module.css';
import { Copyable } from './copyable';
import { KeyDialog } from './key-dialog';

const EXAMPLE = JSON.stringify(
  { name: '…', phone: '…', email: '…', message: '…', reference: '…' },
  null,
  2,
);

export function WebsiteKeyButton({
  connection: { kind, isConnected, hookUrl },
}: {
  connection: ConnectionStatus;
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [saveConnection, { data, isLoading, reset }] = useSaveConnectionMutation();

  const makeKey = (): Promise<boolean> =>
    act(() => saveConnection({ kind }), {
      ask: isConnected && {
        title: t('Make a new key?'),
        content: t('The present key stops working at once.'),
        okText: t('Make a Key'),
      },
    });

  return (
    <>
      <Button type={isConnected ? 'default' : 'primary'} loading={isLoading} onClick={makeKey}>
        {t('Make a Key')}
      </Button>
      {data?.key && kind === 'google' && (
        <KeyDialog label={t('Key')} value={data.key} hookUrl={hookUrl} onClose={reset} />
      )}
      {data?.key && kind === 'website' && (
        <Modal
          open
          centered
          title={t("Your website's key")}
          mask={{ closable: false }}
          footer={<Button onClick={reset}>{t('Done')}</Button>}
          onCancel={reset}
        >
          <div className={styles.stack}>
            <p>
              {t("It is shown only now. Keep it on your website's server, and out of its pages.")}
            </p>
            <Copyable label={t('Key, to send as a bearer token')} value={data.key} />
            <Copyable
              label={t('Or the address with the key in it')}
              value={`${hookUrl}?key=${data.key}`}
            />
            <p>{t('Post any of these fields, as JSON or as a form:')}</p>
            <pre dir="ltr" translate="no" className={styles.example}>
              {EXAMPLE}
            </pre>
          </div>
        </Modal>
      )}
    </>
  );
}
