import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { isOpenTo } from '../history-owner';
import { homeOf, PATHS, type SignInState } from '../paths';
import { useSite } from '../remotes/site';
import { useSession } from '../session';
import { Door } from './door';
import { EndNotice } from './end-notice';
import { SignInForm } from './sign-in-form';
import styles from './sign-in-page.module.css';

export function SignInPage(): ReactNode {
  const { t } = useTranslation();
  const { profile } = useSession();
  const { site } = useSite();
  const { from, fromOwner, problem, notice } = (useLocation().state ?? {}) as SignInState;
  const [signedInHere, setSignedInHere] = useState(false);

  if (profile && (signedInHere || !problem)) {
    const home = homeOf(profile.role);
    const canReturn = from?.startsWith(home) && isOpenTo(profile.id, fromOwner);
    return <Navigate to={(canReturn && from) || home} replace />;
  }

  return (
    <Door title={t('Sign in')} lead={t('Use the account that your firm gave you.')}>
      {profile && (
        <Alert
          className={styles.notice}
          type="warning"
          title={
            problem === 'role'
              ? t('That page needs another kind of account.')
              : t('Failed to load profile data')
          }
          description={
            <Link to={homeOf(profile.role)}>
              {problem === 'role' ? t('Go to your own pages') : t('Try again')}
            </Link>
          }
        />
      )}
      <EndNotice notice={notice} />
      <SignInForm onSignedIn={() => setSignedInHere(true)} />
      <p className={styles.aside}>
        <Link to={PATHS.forgotPassword}>{t('Forgot your password?')}</Link>
      </p>
      {site?.config.demo && (
        <Alert
          className={styles.notice}
          type="info"
          role="note"
          title={t('This is a demo site')}
          description={t(
            'Sign in as agent@example.com. The server printed the password and the other accounts when it started.',
          )}
        />
      )}
    </Door>
  );
}
