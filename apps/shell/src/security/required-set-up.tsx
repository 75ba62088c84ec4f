import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { session } from '../session';
import styles from '../sign-in/sign-in-page.module.css';
import { SecondFactorSetUp } from './second-factor-set-up';

/** Above any dialog that was open. */
const ON_TOP = 2000;

/** It lies over the workspace, so whatever was being typed there is kept. */
export function RequiredSetUp({ onDone }: { onDone(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      open
      centered
      closable={false}
      footer={null}
      zIndex={ON_TOP}
      title={t('Two-step sign-in')}
    >
      <p>{t('Your firm requires a code from your phone at each sign-in.')}</p>
      <SecondFactorSetUp onDone={onDone} />
      <p className={styles.aside}>
        <Button type="link" onClick={() => session.signOut()}>
          {t('Sign Out')}
        </Button>
      </p>
    </Modal>
  );
}
