import { lazyComponent } from '@agent-panel/ui';
import type { ReactNode } from 'react';
import { createBrowserRouter, Navigate } from 'react-router-dom';
import { RouteFailure } from './errors/error-pages';
import { LoadingOverlay } from './loading-overlay';
import { homeOf, PATHS, type SignInState } from './paths';
import { PublicRoute } from './public/public-route';
import { session, useSession } from './session';

const SignInPage = lazyComponent(
  async () => (await import(/* webpackChunkName: "sign-in" */ './sign-in/sign-in-page')).SignInPage,
);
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

function WorkspaceRoute({ path, signInPath }: { path: string; signInPath: string }): ReactNode {
  const { isRestoring, profile } = useSession();

  if (isRestoring) return <LoadingOverlay />;
  if (profile && homeOf(profile.role) === path) return <Workspace key={profile.id} />;

  const state: SignInState = {
    from: path + location.search,
    problem: profile ? 'role' : undefined,
  };
  return <Navigate to={signInPath} state={state} replace />;
}

export const router = createBrowserRouter([
  {
    errorElement: <RouteFailure />,
    children: [
      { path: PATHS.agentSignIn, element: <SignInPage /> },
      { path: PATHS.signIn, element: <SignInPage /> },
      {
        path: PATHS.dashboard,
        element: <WorkspaceRoute path={PATHS.dashboard} signInPath={PATHS.agentSignIn} />,
      },
      { path: PATHS.desk, element: <WorkspaceRoute path={PATHS.desk} signInPath={PATHS.signIn} /> },
      { path: '*', element: <PublicRoute /> },
    ],
  },
]);
