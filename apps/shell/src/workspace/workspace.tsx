import { ROLE } from '@agent-panel/domain';
import type { Release } from '@agent-panel/validation';
import { useEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { HostProvider } from '../host/host-provider';
import { useProfileLanguage } from '../language/use-profile-language';
import { LoadingOverlay } from '../loading-overlay';
import { PATHS, type SignInState } from '../paths';
import { SiteGate } from '../remotes/site-gate';
import { useSession } from '../session';
import { applyThemePreference } from '../theme/theme-preference';
import { Frame } from './frame';
import { ShellStore, useCountsQuery, useProfileQuery } from './shell-api';

const PROFILE_FAILED: SignInState = { problem: 'profile' };

function ProfileGate({ releases }: { releases: Release[] }): ReactNode {
  const { data: profile, isError, isFetching } = useProfileQuery(undefined);
  // Asked for beside the profile, not after it.
  const isAgent = useSession().profile?.role === ROLE.agent;
  useCountsQuery(undefined, { skip: !isAgent || Boolean(profile) });
  const theme = profile?.themePreference;
  useProfileLanguage(profile?.languagePreference);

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
  return (
    <SiteGate loading={<LoadingOverlay />}>
      {(site) => (
        <HostProvider site={site}>
          <ShellStore>
            <ProfileGate releases={site.releases} />
          </ShellStore>
        </HostProvider>
      )}
    </SiteGate>
  );
}
