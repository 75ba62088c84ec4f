import { leadSchemaTranslations } from '@agent-panel/validation/leads';
import type { ServerModule } from '../../platform/modules/server-module';
import { agentLeft, MANAGERS_NOTICES } from '../firms';
import { keepMediaNamedIn } from '../media';
import { describeInEmails } from '../notifications';
import { leadsRefiled, personCorrected } from '../people';
import { allowTasksAbout, followUpChanged } from '../tasks';
import { contactRoutes } from './contact-routes';
import { diaryRoutes } from './diary-routes';
import { inquiryRoutes } from './inquiry-routes';
import { leadInEmail } from './lead-in-email';
import { correctLeadsOf, refileLeads } from './lead-person';
import { leadRoutes } from './lead-routes';
import { copyFollowUp, findLeadForTask } from './lead-tasks';
import { releaseOwnLeads } from './move-leads';
import { DEVELOPERS_NOTICE } from './new-inquiries';
import { unansweredLeads } from './unanswered-leads';
import { viewingRoutes } from './viewing-routes';

export const leadsModule: ServerModule = {
  routes: [contactRoutes, diaryRoutes, inquiryRoutes, leadRoutes, viewingRoutes],
  translations: [
    leadSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  jobs: [unansweredLeads],
  prepare() {
    allowTasksAbout('inquiryId', findLeadForTask);
    followUpChanged.listen(copyFollowUp);
    agentLeft.listen(releaseOwnLeads);
    leadsRefiled.listen(refileLeads);
    personCorrected.listen(correctLeadsOf);
    describeInEmails(['inquiry', MANAGERS_NOTICES.lead, DEVELOPERS_NOTICE], leadInEmail);
    keepMediaNamedIn('inquiries', 'id');
    keepMediaNamedIn('inquiryEvents', 'id');
    keepMediaNamedIn('viewings', 'id');
  },
};

export { changeInquiry } from './inquiry-changes';
export { findHeldLead, leadsOfSamePerson } from './held-leads';
export { leadWorkedBy, type Inquiries } from './inquiry-scope';
export { leadsMoving, type LeadMove } from './lead-news';
export { recordOutcome } from './viewing-diary';
export {
  addImportedLeads,
  countImportedLeads,
  knownLeads,
  withReference,
  removeImportedLeads,
  type ImportedLead,
} from './imported-leads';
export { dayBounds } from './local-days';
export { createInquiry, createLead } from './new-inquiries';
export { bookViewing } from './viewing-store';
export { giveLeads, moveLeads } from './move-leads';
export { eraseLeadsOf, leadsOfFirm, wholeLeads } from './firm-leads';
export { watchForAnswer } from './unanswered-leads';
export { addsToLead, completeLead, receiveLead, type OutsideLead } from './outside-leads';
