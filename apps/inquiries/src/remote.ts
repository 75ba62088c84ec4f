import { defineRemote } from '@agent-panel/remote-kit';
import { inquiriesApi } from './inquiries-api';
import { InquiriesView } from './inquiries-view';
import { translations } from './locales';

export default defineRemote({
  api: inquiriesApi,
  translations,
  views: { inquiries: InquiriesView },
});
