import { defineRemote } from '@agent-panel/remote-kit';
import { bulkUploadApi } from './bulk-upload-api';
import { BulkUploadView } from './bulk-upload-view';

export default defineRemote({
  api: bulkUploadApi,
  staleOn: { 'listings.changed': ['Imports'] },
  views: { 'bulk-upload': BulkUploadView },
});
