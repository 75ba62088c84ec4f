import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PATHS } from '../paths';
import styles from './sign-in-page.module.css';

export function ToSignIn(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.aside}>
      <Link to={PATHS.signIn}>{t('Sign in')}</Link>
    </p>
  );
}
