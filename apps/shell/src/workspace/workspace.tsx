import { LoadFailure } from '@agent-panel/ui';
import type { Release } from '@agent-panel/validation';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { HostProvider } from '../host/host-provider';
import { LoadingOverlay } from '../loading-overlay';
import styles from '../page.module.css';
import { PATHS, type SignInState } from '../paths';
import { loadSite, useSite } from '../remotes/site';
import { applyThemePreference } from '../theme/theme-preference';
import { Frame } from './frame';
import { ShellStore, useProfileQuery } from './shell-api';

const PROFILE_FAILED: SignInState = { problem: 'profile' };

function ProfileGate({ releases }: { releases: Release[] }): ReactNode {
  const { data: profile, isError, isFetching } = useProfileQuery(undefined);
  const theme = profile?.themePreference;

  useEffect(() => {
    if (theme) applyThemePreference(theme);
  }, [theme]);

  if (profile) return <Frame profile={profile} releases={releases} />;
  return isError && !isFetching ? (
    <Navigate to={PATHS.agentSignIn} state={PROFILE_FAILED} replace />
  ) : (
    <LoadingOverlay />
  );
}

/** The signed-in side of the site: the agent's dashboard, and the other roles' desk. */
export function Workspace(): ReactNode {
  const { t } = useTranslation();
  const { site, error } = useSite();

  if (!site && !error) return <LoadingOverlay />;
  if (!site) {
    return (
      <main className={styles.centred}>
        <LoadFailure
          title={t('The dashboard could not be loaded')}
          error={error}
          onRetry={loadSite}
        />
      </main>
    );
  }
  return (
    <HostProvider site={site}>
      <ShellStore>
        <ProfileGate releases={site.releases} />
      </ShellStore>
    </HostProvider>
  );
}
