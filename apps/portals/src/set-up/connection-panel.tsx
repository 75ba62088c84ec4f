import { useHost } from '@agent-panel/remote-kit';
import { toast, useAction } from '@agent-panel/ui/core';
import type { ConnectionKind, ConnectionStatus } from '@agent-panel/validation/portals';
import { Alert, Badge, Button, Checkbox } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NAMES } from '../names';
import { useRemoveConnectionMutation, useTestConnectionMutation } from '../portals-api';
import styles from '../portals.module.css';
import { Activities } from './activities';
import { Copyable } from './copyable';
import { KeysDialog } from './keys-dialog';
import { Panel } from './panel';
import { SetUpSteps } from './set-up-steps';
import { WebsiteKeyButton } from './website-key-button';

const SUPPORT =
  "Ask the portal's support to send your leads to this address. They give you a webhook secret, and an API key for the leads that were missed.";

const HOW: Record<ConnectionKind, string> = {
  'property-finder':
    'Make an API key in your Property Finder account. Leads then come in by themselves, and you can publish listings through it.',
  bayut: SUPPORT,
  dubizzle: SUPPORT,
  meta: "Leads from Facebook's and Instagram's forms. Make a Meta app, and give it this address for the Page's leadgen webhook. No real Page has been tried yet.",
  google:
    "In the lead form's webhook integration, enter this address and a key from here. No real form has been tried yet.",
  website: 'Any website or form can send leads to this address, with a key.',
};

function Mark({ isConnected, isClosing, hasLostKeys, activities }: ConnectionStatus): ReactNode {
  const { t } = useTranslation();
  if (!isConnected) return <Badge status="default" text={t('Not connected')} />;
  if (isClosing) return <Badge status="warning" text={t('Taking its adverts down')} />;
  if (hasLostKeys || activities.some(({ failure }) => failure))
    return <Badge status="error" text={t('Needs attention')} />;
  return activities.some(({ succeededAt }) => succeededAt) ? (
    <Badge status="success" text={t('Connected')} />
  ) : (
    <Badge status="warning" text={t('Not tried yet')} />
  );
}

export function ConnectionPanel({ connection }: { connection: ConnectionStatus }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [isEditing, setIsEditing] = useState(false);
  const [testConnection, { isLoading: isTesting, data: tested }] = useTestConnectionMutation();
  const [removeConnection] = useRemoveConnectionMutation();
  const { kind, isConnected, hasAdverts, isClosing } = connection;
  const { hasSection, openSection } = useHost().navigation;
  const takeDown = useRef(false);

  const test = (): Promise<boolean> =>
    act(() => testConnection(kind), {
      onDone: ({ failure, steps }) => {
        if (failure) toast.error(failure);
        else if (!steps[0]?.findings.length) toast.success(t('The portal accepted the key'));
      },
    });

  function disconnect(): Promise<boolean> {
    takeDown.current = false;
    const content = (
      <div className={styles.stack}>
        {t('Its keys are removed, and no more leads come in.')}
        {hasAdverts && !isClosing && (
          <Checkbox onChange={({ target }) => (takeDown.current = target.checked)}>
            {t('Take its adverts down first')}
          </Checkbox>
        )}
        {hasAdverts &&
          t('Adverts that stay are no longer updated. Publishing one again spends credits.')}
      </div>
    );
    return act(() => removeConnection({ kind, takeDown: takeDown.current }), {
      ask: {
        title: t('Disconnect {{name}}?', { name: t(NAMES[kind]) }),
        content,
        okText: t('Disconnect'),
        isDanger: true,
      },
      success: () =>
        takeDown.current ? t('It disconnects once its adverts are down') : t('Disconnected'),
    });
  }

  return (
    <Panel title={t(NAMES[kind])} mark={<Mark {...connection} />}>
      <p className={styles.quiet}>{t(HOW[kind])}</p>
      {kind !== 'property-finder' && (
        <Copyable label={t('Address for leads')} value={connection.hookUrl} />
      )}
      {connection.hasLostKeys && (
        <Alert
          showIcon
          type="error"
          title={t('The stored keys can no longer be read. Enter them again.')}
        />
      )}
      <Activities activities={connection.activities} />
      {isConnected && tested && tested.steps.length > 0 && (
        <SetUpSteps steps={tested.steps} onMended={test} />
      )}
      <div className={styles.actions}>
        {kind === 'website' || kind === 'google' ? (
          <WebsiteKeyButton connection={connection} />
        ) : (
          <Button type={isConnected ? 'default' : 'primary'} onClick={() => setIsEditing(true)}>
            {isConnected ? t('Edit') : t('Connect')}
          </Button>
        )}
        {connection.hasApiKey && !isClosing && (
          <Button loading={isTesting} onClick={test}>
            {t('Test')}
          </Button>
        )}
        {kind === 'property-finder' && isConnected && !isClosing && hasSection('bulk-upload') && (
          <Button onClick={() => openSection('bulk-upload', { from: kind })}>
            {t('Bring In Its Listings')}
          </Button>
        )}
        {isConnected && (
          <Button danger onClick={disconnect}>
            {t('Disconnect')}
          </Button>
        )}
      </div>
      {isEditing && (
        <KeysDialog
          connection={connection}
          onSaved={kind === 'property-finder' ? test : undefined}
          onClose={() => setIsEditing(false)}
        />
      )}
    </Panel>
  );
}
