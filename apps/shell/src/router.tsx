import { lazyComponent } from '@agent-panel/ui/core';
import { createBrowserRouter } from 'react-router-dom';
import { RouteFailure } from './errors/error-pages';
import { claimEntry } from './history-owner';
import { PATHS } from './paths';
import { PublicRoute } from './public/public-route';
import { session } from './session';
import { WorkspaceKeeper } from './workspace-keeper';
import { WorkspaceRoute } from './workspace-route';

const SignInPage = lazyComponent(
  async () => (await import(/* webpackChunkName: "sign-in" */ './sign-in/sign-in-page')).SignInPage,
);

export const router = createBrowserRouter([
  {
    element: <WorkspaceKeeper />,
    errorElement: <RouteFailure />,
    children: [
      { path: PATHS.agentSignIn, element: <SignInPage /> },
      { path: PATHS.signIn, element: <SignInPage /> },
      { path: PATHS.dashboard, element: <WorkspaceRoute path={PATHS.dashboard} /> },
      { path: PATHS.desk, element: <WorkspaceRoute path={PATHS.desk} /> },
      { path: '*', element: <PublicRoute /> },
    ],
  },
]);

router.subscribe(claimEntry);
session.subscribe(claimEntry);
