import { dealsSchemaTranslations } from '@agent-panel/validation/deals';
import type { ServerModule } from '../../platform/modules/server-module';
import { leadsDescribed } from '../leads';
import { contactRoutes } from './contact-routes';
import { fileLeads } from './file-entries';

export const contactsModule: ServerModule = {
  routes: [contactRoutes],
  translations: [
    dealsSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    leadsDescribed.listen(fileLeads);
  },
};

export { entriesOfContact } from './contact-queries';
export { fileOwners, refileClaimed } from './file-entries';
