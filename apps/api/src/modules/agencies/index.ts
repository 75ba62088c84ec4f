import type { ServerModule } from '../../platform/modules/server-module';
import { invitationRoutes } from './invitation-routes';

export const agenciesModule: ServerModule = {
  routes: [invitationRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { agentJoined, answerInvitation, createInvitation } from './invitation-changes';
