import { defineRemote } from '@agent-panel/remote-kit';
import { bulkUploadApi } from './bulk-upload-api';
import { BulkUploadView } from './bulk-upload-view';
import { translations } from './locales';

export default defineRemote({
  api: bulkUploadApi,
  translations,
  staleOn: { 'listings.changed': ['Imports'], 'leads.changed': ['LeadImports'] },
  views: { 'bulk-upload': BulkUploadView },
});
