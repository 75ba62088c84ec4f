import { DecisionButton, LoadFailure, Tag, useAction, useFormat } from '@agent-panel/ui/core';
import { Modal, Skeleton } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProfileQuery } from '../workspace/shell-api';
import { deviceName } from './device-name';
import { PasswordProof, SecondFactorSetUp } from './second-factor-set-up';
import {
  useEndSignInMutation,
  useRemoveSecondFactorMutation,
  useSignInsQuery,
} from './security-api';
import styles from './security.module.css';

function SignIns(): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const { data, error, refetch } = useSignInsQuery(undefined);
  const [endSignIn] = useEndSignInMutation();

  const end = (id: string): Promise<boolean> => act(() => endSignIn(id));

  if (error)
    return (
      <LoadFailure title={t('Your sign-ins could not be loaded')} error={error} onRetry={refetch} />
    );
  if (!data) return <Skeleton active title={false} />;
  return (
    <ul className={styles.signIns}>
      {data.map(({ id, device, lastUsedAt, isCurrent }) => (
        <li key={id}>
          <div>
            <bdi>{deviceName(device) || t('Unknown device')}</bdi>
            <p className={styles.quiet}>
              {t('Last used {{time}}', { time: format.dateTime(lastUsedAt) })}
            </p>
          </div>
          {isCurrent ? (
            <Tag>{t('This one')}</Tag>
          ) : (
            <DecisionButton onClick={() => end(id)}>{t('End')}</DecisionButton>
          )}
        </li>
      ))}
    </ul>
  );
}

function SecondFactor(): ReactNode {
  const { t } = useTranslation();
  const { data: profile, refetch } = useProfileQuery(undefined);
  // Its own state, so that a profile which is read again does not hide the recovery codes.
  const [isOn, setIsOn] = useState(profile?.secondFactor === 'on');
  const [remove] = useRemoveSecondFactorMutation();

  function finish(): void {
    setIsOn(true);
    void refetch();
  }

  return isOn ? (
    <>
      <p className={styles.quiet}>{t('Signing in takes a code from your authenticator app.')}</p>
      <PasswordProof
        submitLabel={t('Turn Off')}
        send={(proof) =>
          remove(proof)
            .unwrap()
            .then(() => setIsOn(false))
        }
      />
    </>
  ) : (
    <>
      <p className={styles.quiet}>
        {t('With a code from your phone, a stolen password is not enough to sign in.')}
      </p>
      <SecondFactorSetUp onDone={finish} />
    </>
  );
}

export function SecurityDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      open
      width={480}
      title={t('Security')}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <h2 className={styles.heading}>{t('Two-step sign-in')}</h2>
      <SecondFactor />
      <h2 className={styles.heading}>{t('Your sign-ins')}</h2>
      <SignIns />
    </Modal>
  );
}
