import type { ServerModule } from '../../platform/modules/server-module';
import { removeDocumentFiles, sweepDocuments } from './document-files';
import { documentRoutes } from './document-routes';

export const documentsModule: ServerModule = {
  routes: [documentRoutes],
  jobs: [removeDocumentFiles, sweepDocuments],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { DOCUMENTS_FOLDER } from './document-files';
export { lockDocuments, removeDocuments } from './document-store';
