import type { ServerModule } from '../../platform/modules/server-module';
import { keepMediaNamedIn } from '../media';
import { draftRoutes } from './draft-routes';

export const draftsModule: ServerModule = {
  routes: [draftRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    keepMediaNamedIn('drafts', 'agentId', 'id');
  },
};

export { deleteDraft, saveDraft } from './draft-store';
export { countQueuedDrafts, moveDrafts } from './firm-drafts';
