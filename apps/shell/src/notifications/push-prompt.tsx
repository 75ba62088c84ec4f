import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './notification-bell.module.css';
import type { Push } from './use-push';

export function PushPrompt({ state, turnOn }: Push): ReactNode {
  const { t } = useTranslation();
  const notes = {
    unsupported: t(
      'This browser cannot get notifications. On an iPhone, first choose Share, then Add to Home Screen.',
    ),
    blocked: t("This browser blocks notifications. Allow them in the site's settings."),
    failed: t('Notifications could not be set up on this device.'),
  };
  if (state === 'on') return null;
  return (
    <>
      {state !== 'off' && <span className={styles.muted}>{notes[state]}</span>}
      {(state === 'off' || state === 'failed') && (
        <Button onClick={turnOn}>{t('Get notifications on this device')}</Button>
      )}
    </>
  );
}
