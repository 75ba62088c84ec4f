import { defineRemote } from '@agent-panel/remote-kit';
import { bulkUploadApi } from './bulk-upload-api';
import { BulkUploadView } from './bulk-upload-view';
import { translations } from './locales';

export default defineRemote({
  api: bulkUploadApi,
  translations,
  staleOn: { 'listings.changed': ['Imports'] },
  views: { 'bulk-upload': BulkUploadView },
});
