import { FormDialog } from '@agent-panel/ui/core';
import type { ConnectionInput, ConnectionStatus } from '@agent-panel/validation/portals';
import { Checkbox, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NAMES } from '../names';
import { useSaveConnectionMutation } from '../portals-api';
import { KeyDialog } from './key-dialog';

function KeyField({
  name,
  label,
  isStored,
}: {
  name: keyof ConnectionInput;
  label: string;
  isStored: boolean;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Form.Item
      name={name}
      label={label}
      extra={isStored && t('Leave it empty to keep the stored one.')}
    >
      <Input dir="ltr" type="password" autoComplete="new-password" />
    </Form.Item>
  );
}

export function KeysDialog({
  connection,
  onSaved,
  onClose,
}: {
  connection: ConnectionStatus;
  onSaved?(): void;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [saveConnection, { data }] = useSaveConnectionMutation();
  const { kind, hasApiKey, hasHookSecret, licence, publishes } = connection;

  if (data?.key)
    return (
      <KeyDialog
        label={t('Verify token')}
        value={data.key}
        hookUrl={connection.hookUrl}
        onClose={onClose}
      />
    );
  return (
    <FormDialog<ConnectionInput>
      title={t(NAMES[kind])}
      description={t('Keys are stored encrypted, and are never shown again.')}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={{ licence, publishes }}
      send={(input) =>
        saveConnection({ ...input, kind })
          .unwrap()
          .then(() => void onSaved?.())
      }
      // Meta's leads on to its verify token.
      onSaved={kind === 'meta' ? () => undefined : undefined}
      onClose={onClose}
    >
      <KeyField
        name="apiKey"
        label={kind === 'meta' ? t('Page access token') : t('API key')}
        isStored={hasApiKey}
      />
      {kind === 'property-finder' ? (
        <>
          <KeyField name="apiSecret" label={t('API secret')} isStored={hasApiKey} />
          <Form.Item
            name="publishes"
            valuePropName="checked"
            extra={t(
              'Each new tick then spends credits. Listings that are ticked already wait until you publish them.',
            )}
          >
            <Checkbox>{t('Publish listings through the API')}</Checkbox>
          </Form.Item>
          <Form.Item
            name="licence"
            label={t('Licence number')}
            extra={t(
              "The company's, to which its Dubai permits are issued. Only publishing needs it.",
            )}
          >
            <Input dir="ltr" autoComplete="off" />
          </Form.Item>
        </>
      ) : kind === 'meta' ? (
        <KeyField name="apiSecret" label={t('App secret')} isStored={hasApiKey} />
      ) : (
        <KeyField name="hookSecret" label={t('Webhook secret')} isStored={hasHookSecret} />
      )}
    </FormDialog>
  );
}
