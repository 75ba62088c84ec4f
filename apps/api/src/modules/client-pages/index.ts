import type { ServerModule } from '../../platform/modules/server-module';
import { leadsRefiled } from '../people';
import { messageRoutes } from './message-routes';
import { pageRoutes } from './page-routes';
import { mergeNotes } from './person-notes';

/** What an agent works from: Today, a lead's or a person's page, their notes and chats, and message templates. */
export const clientPagesModule: ServerModule = {
  routes: [pageRoutes, messageRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    leadsRefiled.listen(mergeNotes);
  },
};

export { templatesOf } from './message-templates';
export { addNote, notesOfFirm } from './person-notes';
