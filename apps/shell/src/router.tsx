import { lazyComponent } from '@agent-panel/ui/core';
import { createBrowserRouter, Route, Routes } from 'react-router-dom';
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

const ForgotPasswordPage = lazyComponent(
  async () => (await import('./sign-in/forgot-password-page')).ForgotPasswordPage,
);
const ResetPasswordPage = lazyComponent(
  async () => (await import('./sign-in/reset-password-page')).ResetPasswordPage,
);
const JoinPage = lazyComponent(async () => (await import('./sign-in/join-page')).JoinPage);

const pages = (
  <Routes>
    <Route path={PATHS.agentSignIn} element={<SignInPage />} />
    <Route path={PATHS.signIn} element={<SignInPage />} />
    <Route path={PATHS.forgotPassword} element={<ForgotPasswordPage />} />
    <Route path={PATHS.resetPassword} element={<ResetPasswordPage />} />
    <Route path={PATHS.join} element={<JoinPage />} />
    <Route path={PATHS.dashboard} element={<WorkspaceRoute path={PATHS.dashboard} />} />
    <Route path={PATHS.desk} element={<WorkspaceRoute path={PATHS.desk} />} />
    <Route path="*" element={<PublicRoute />} />
  </Routes>
);

export const router = createBrowserRouter([
  {
    path: '*',
    element: <WorkspaceKeeper>{pages}</WorkspaceKeeper>,
    errorElement: <RouteFailure />,
  },
]);

router.subscribe(claimEntry);
session.subscribe(claimEntry);
