import { failureOf } from '@agent-panel/api-client';
import { ROLE } from '@agent-panel/domain/core';
import { useSignedIn } from '@agent-panel/remote-kit';
import type { SignIn } from '@agent-panel/session';
import { lazyComponent, LoadFailure } from '@agent-panel/ui/core';
import type { Release } from '@agent-panel/validation/core';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';
import { HostProvider } from '../host/host-provider';
import { useProfileLanguage } from '../language/use-profile-language';
import { LoadingOverlay } from '../loading-overlay';
import styles from '../page.module.css';
import { PATHS, type SignInState } from '../paths';
import { SiteGate } from '../remotes/site-gate';
import { session } from '../session';
import { applyThemePreference } from '../theme/theme-preference';
import { Frame } from './frame';
import { ShellStore, useCountsQuery, useProfileQuery } from './shell-api';

const RequiredSetUp = lazyComponent(
  async () => (await import('../security/required-set-up')).RequiredSetUp,
);

const PROFILE_FAILED: SignInState = { problem: 'profile' };

/** A server that is away or busy has said nothing about the sign-in, so the address stays. */
function ProfileFailure({ error, onRetry }: { error: unknown; onRetry(): void }): ReactNode {
  const { t } = useTranslation();
  const { status } = failureOf(error);
  const isPassing = status === 0 || status === 429 || status >= 500;
  if (!isPassing) return <Navigate to={PATHS.agentSignIn} state={PROFILE_FAILED} replace />;
  return (
    <main className={styles.centred}>
      <LoadFailure title={t('Failed to load profile data')} error={error} onRetry={onRetry} />
      <Link to={PATHS.agentSignIn} state={PROFILE_FAILED}>
        {t('Sign in')}
      </Link>
    </main>
  );
}

function ProfileGate({ releases }: { releases: Release[] }): ReactNode {
  const { data: profile, error, isFetching, refetch } = useProfileQuery(undefined);
  // Asked for beside the profile, not after it.
  const isAgent = useSignedIn().role === ROLE.agent;
  useCountsQuery(undefined, { skip: !isAgent || Boolean(profile) });
  const [isSettingUp, setIsSettingUp] = useState(false);
  const theme = profile?.themePreference;
  useProfileLanguage(profile?.languagePreference);

  useEffect(() => {
    if (theme) applyThemePreference(theme);
  }, [theme]);

  const hasHeldCalls = useSyncExternalStore(session.subscribe, session.awaitsSecondFactor);
  const isRequired = hasHeldCalls || (profile?.secondFactor === 'required' && !isFetching);
  // It stays until it is left, since the profile changes while the recovery codes are still shown.
  if (isRequired && !isSettingUp) setIsSettingUp(true);

  async function carryOn(): Promise<void> {
    await refetch();
    session.resumeCalls();
    setIsSettingUp(false);
  }

  if (profile)
    return (
      <>
        <Frame profile={profile} releases={releases} />
        {isSettingUp && <RequiredSetUp onDone={carryOn} />}
      </>
    );
  return error && !isFetching ? (
    <ProfileFailure error={error} onRetry={refetch} />
  ) : (
    <LoadingOverlay />
  );
}

/** The signed-in side of the site: the agent's dashboard, and the other roles' desk. */
export function Workspace(signIn: SignIn): ReactNode {
  return (
    <SiteGate loading={<LoadingOverlay />}>
      {(site) => (
        <HostProvider site={site} session={signIn}>
          <ShellStore>
            <ProfileGate releases={site.releases} />
          </ShellStore>
        </HostProvider>
      )}
    </SiteGate>
  );
}
