import { firmSchemaTranslations } from '@agent-panel/validation/firms';
import type { ServerModule } from '../../platform/modules/server-module';
import { accountDeactivated } from '../accounts';
import { agentResigns } from '../firms';
import { queueOnDeactivation, queueOnResigning } from './leavers';
import { memberRoutes } from './member-routes';
import { onboardingRoutes } from './onboarding-routes';
import { recordRoutes } from './record-routes';
import { siteFirmRoutes } from './site-firms';
import { teamRoutes } from './team-routes';

export const teamsModule: ServerModule = {
  routes: [memberRoutes, onboardingRoutes, recordRoutes, siteFirmRoutes, teamRoutes],
  translations: [
    firmSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    agentResigns.listen(queueOnResigning);
    accountDeactivated.listen(queueOnDeactivation);
  },
};
export { requireAgency } from './site-firms';
