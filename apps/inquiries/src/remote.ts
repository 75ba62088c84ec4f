import { defineRemote } from '@agent-panel/remote-kit';
import { FoundLeads } from './found-leads';
import { inquiriesApi } from './inquiries-api';
import { InquiriesView } from './inquiries-view';
import { translations } from './locales';
import { LeadPanels } from './today/lead-panels';

export default defineRemote({
  api: inquiriesApi,
  staleOn: { 'leads.changed': ['Inquiries'] },
  translations,
  views: { inquiries: InquiriesView },
  slots: { today: LeadPanels, search: FoundLeads },
});
