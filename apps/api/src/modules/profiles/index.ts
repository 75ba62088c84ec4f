import { agentSchemaTranslations } from '@agent-panel/validation/agents';
import type { ServerModule } from '../../platform/modules/server-module';
import { keepMediaNamedIn } from '../media';
import { profileOptionRoutes } from './profile-option-routes';
import { profileRoutes } from './profile-routes';

export const profilesModule: ServerModule = {
  routes: [profileOptionRoutes, profileRoutes],
  translations: [
    agentSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    // A profile's picture is a column of its account.
    keepMediaNamedIn('accounts', 'id');
    keepMediaNamedIn('profiles', 'accountId');
  },
};

export { readProfile, readProfiles, updateProfile } from './profile-store';
