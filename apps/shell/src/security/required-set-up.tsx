import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { session } from '../session';
import { Door } from '../sign-in/door';
import styles from '../sign-in/sign-in-page.module.css';
import { SecondFactorSetUp } from './second-factor-set-up';

export function RequiredSetUp({ onDone }: { onDone(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Door
      title={t('Two-step sign-in')}
      lead={t('Your firm requires a code from your phone at each sign-in.')}
    >
      <SecondFactorSetUp onDone={onDone} />
      <p className={styles.aside}>
        <Button type="link" onClick={() => session.signOut()}>
          {t('Sign Out')}
        </Button>
      </p>
    </Door>
  );
}
