import type { ServerModule } from '../../platform/modules/server-module';
import { leadsRefiled } from '../people';
import { copyDocument, removeDocumentFiles, sealDocuments, sweepDocuments } from './document-files';
import { documentRoutes } from './document-routes';
import { followMerge } from './document-store';

export const documentsModule: ServerModule = {
  routes: [documentRoutes],
  jobs: [copyDocument, removeDocumentFiles, sealDocuments, sweepDocuments],
  prepare: () => leadsRefiled.listen(followMerge),
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { DOCUMENTS_FOLDER, readDocumentFile, type DealItem } from './document-files';
export {
  documentChanging,
  documentsWhere,
  keepDocument,
  lockDocuments,
  openableBy,
  removeDocuments,
  type DocumentChange,
  type DocumentRow,
  type Holder,
} from './document-store';
export { receiveDocument, storeDocument, takeUploads } from './receive-document';
