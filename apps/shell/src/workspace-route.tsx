import { LoadFailure } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import { entryOwner } from './history-owner';
import { LoadingOverlay } from './loading-overlay';
import styles from './page.module.css';
import { homeOf, type SignInState } from './paths';
import { session, useSession } from './session';
import { wayBack } from './sign-in/way-back';

/** What happens at a workspace's address while `WorkspaceKeeper` shows no workspace there. */
export function WorkspaceRoute({ path }: { path: string }): ReactNode {
  const { t } = useTranslation();
  const { isRestoring, restoreFailure, endReason, profile } = useSession();
  const { search, hash } = useLocation();

  if (isRestoring) return <LoadingOverlay />;
  if (restoreFailure)
    return (
      <main className={styles.centred}>
        <LoadFailure
          title={t('Agent Panel could not be loaded')}
          error={restoreFailure}
          onRetry={session.restore}
        />
      </main>
    );
  // The address is another account's.
  if (profile && homeOf(profile.role) === path) return <Navigate to={path} replace />;

  const { path: signInPath, notice } = wayBack({ pathname: path, search, hash }, !!endReason);
  const state: SignInState = {
    from: path + search,
    fromOwner: entryOwner(),
    problem: profile ? 'role' : undefined,
    notice,
  };
  return <Navigate to={signInPath} state={state} replace />;
}
