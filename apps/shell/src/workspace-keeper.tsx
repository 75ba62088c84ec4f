import type { SignIn } from '@agent-panel/session';
import { lazyComponent } from '@agent-panel/ui/core';
import {
  useEffect,
  useLayoutEffect,
  useState,
  type PropsWithChildren,
  type ReactNode,
} from 'react';
import { matchPath, Navigate, Route, Routes, useLocation, type Location } from 'react-router-dom';
import { entryOwner, isOpenTo } from './history-owner';
import { LoadingOverlay } from './loading-overlay';
import { homeOf, isSignInPath, PATHS, type SignInState } from './paths';
import { session, useSession } from './session';
import { wayBack } from './sign-in/way-back';

const Workspace = lazyComponent(
  async () => (await import(/* webpackChunkName: "workspace" */ './workspace/workspace')).Workspace,
  <LoadingOverlay />,
);

// Its code arrives while the sign-in is restored, not after.
if (
  session.wasSignedIn() &&
  [PATHS.dashboard, PATHS.desk].some((path) => path === location.pathname)
)
  Workspace.preload();

interface Kept extends SignIn {
  location: Location;
  /** Out of sight, until its account signs in again. */
  isHeld: boolean;
}

function useKeptWorkspace(): Kept | undefined {
  const { profile, credentials, interrupted } = useSession();
  const location = useLocation();
  const [kept, setKept] = useState<Kept>();

  function next(): Kept | undefined {
    const isAtHome = profile && matchPath(homeOf(profile.role), location.pathname);
    if (isAtHome && isOpenTo(profile.id, entryOwner())) {
      const isSame = kept?.location === location && kept.profile === profile && !kept.isHeld;
      return isSame ? kept : { profile, credentials, location, isHeld: false };
    }
    if (kept && interrupted) return kept.isHeld ? kept : { ...kept, isHeld: true };
    return kept?.isHeld && kept.credentials === credentials ? kept : undefined;
  }

  const current = next();
  if (current !== kept) setKept(current);
  return current;
}

function InPlaceOf({ location, children }: PropsWithChildren<{ location: Location }>): ReactNode {
  const { profile } = useSession();
  const { pathname } = useLocation();

  useLayoutEffect(() => {
    document.body.setAttribute('data-workspace-held', '');
    return () => document.body.removeAttribute('data-workspace-held');
  }, []);

  // Escape would close a hidden dialog, and lose what was typed in it.
  useEffect(() => {
    const stopEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') event.stopPropagation();
    };
    addEventListener('keydown', stopEscape, true);
    return () => removeEventListener('keydown', stopEscape, true);
  }, []);

  if (profile) return <Navigate to={location} replace />;
  if (isSignInPath(pathname)) return children;
  const { path, notice } = wayBack(location, true);
  const state: SignInState = {
    from: location.pathname + location.search,
    fromOwner: session.getState().interrupted?.profile.id,
    notice,
  };
  return <Navigate to={path} state={state} replace />;
}

/**
 * Shows the workspace at its address, and its children elsewhere. When a sign-in is
 * interrupted, its workspace stays mounted behind the sign-in page, so that every app's unsaved
 * work is there when the same account returns. Any other account gets a new one.
 */
export function WorkspaceKeeper({ children }: PropsWithChildren): ReactNode {
  const kept = useKeptWorkspace();
  if (!kept) return children;

  const { profile, credentials, location, isHeld } = kept;
  return (
    <>
      {isHeld && <InPlaceOf location={location}>{children}</InPlaceOf>}
      <div key={profile.id} hidden={isHeld}>
        <Routes location={location}>
          <Route
            path={homeOf(profile.role)}
            element={<Workspace profile={profile} credentials={credentials} />}
          />
        </Routes>
      </div>
    </>
  );
}
