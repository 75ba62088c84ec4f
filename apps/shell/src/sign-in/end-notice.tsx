import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '../session';
import styles from './sign-in-page.module.css';

/** Why someone who did not sign out here is asked to sign in. */
export function EndNotice({ notice }: { notice: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const { endReason, interrupted } = useSession();
  if (!endReason) return null;

  const causes = {
    refused: t('Your sign-in has expired.'),
    'signed-out': t('You signed out in another tab.'),
    replaced: t('Another account has signed in on this browser.'),
  };
  const promise = t(
    'Sign in here with the same account to go on where you were. Anything unsaved is discarded if another account signs in here.',
  );
  // A section's own words guess at the cause, so they give way to a known one.
  const guess = endReason.cause === 'refused' && !endReason.message && notice;
  return (
    <Alert
      className={styles.notice}
      type="warning"
      title={endReason.message ?? causes[endReason.cause]}
      description={[guess && t(guess), interrupted && promise].filter(Boolean).join(' ')}
    />
  );
}
