import { leadSchemaTranslations } from '@agent-panel/validation/leads';
import type { ServerModule } from '../../platform/modules/server-module';
import { agentLeft } from '../agencies';
import { keepMediaNamedIn } from '../media';
import { inquiryRoutes } from './inquiry-routes';
import { leadRoutes } from './lead-routes';
import { markLeft } from './move-leads';
import { unansweredLeads } from './unanswered-leads';
import { viewingRoutes } from './viewing-routes';

export const leadsModule: ServerModule = {
  routes: [inquiryRoutes, leadRoutes, viewingRoutes],
  translations: [
    leadSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  jobs: [unansweredLeads],
  prepare() {
    agentLeft.listen(markLeft);
    keepMediaNamedIn('inquiries', 'id');
    keepMediaNamedIn('inquiryEvents', 'id');
    keepMediaNamedIn('viewings', 'id');
  },
};

export { changeInquiry } from './inquiry-changes';
export { dayBounds } from './local-days';
export { createInquiry, createLead } from './new-inquiries';
export { bookViewing } from './viewing-store';
export { claimLeads, moveLeads } from './move-leads';
export { erasePerson, findPerson, leadsOfFirm, wholeLeads } from './people';
export { watchForAnswer } from './unanswered-leads';
export { completeLead, receiveLead, type OutsideLead } from './outside-leads';
