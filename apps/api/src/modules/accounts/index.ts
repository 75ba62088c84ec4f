import type { ServerModule } from '../../platform/modules/server-module';
import { createAccessTokens } from './access-tokens';
import { accountAdminRoutes } from './account-admin-routes';
import { forgottenPasswordRoutes, resetMail } from './forgotten-passwords';
import { someSealedFactors } from './second-factor';
import { securityRoutes } from './security-routes';
import { passwordRoutes } from './password-routes';
import { sessionRoutes } from './session-routes';
import { findCaller } from './session-store';

export const accountsModule: ServerModule = {
  routes: [
    accountAdminRoutes,
    forgottenPasswordRoutes,
    passwordRoutes,
    securityRoutes,
    sessionRoutes,
  ],
  jobs: [resetMail],
  sealed: someSealedFactors,
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  async prepare(app) {
    const tokens = await createAccessTokens(app.db, app.settings);
    app.decorate('accessTokens', tokens);
    app.decorate('callerWith', async (token: string) => {
      const sessionId = await tokens.verify(token);
      return sessionId ? findCaller(app.db, sessionId) : null;
    });
  },
};

export { accountDeactivated, accountReactivated, resetPassword } from './account-admin';
export { createAccount, findAccount, lockAccount, updateAccount } from './account-store';
export { HAS_SECOND_FACTOR, LACKS_SECOND_FACTOR } from './second-factor';
export { accountsWithPlace } from './account-place';
