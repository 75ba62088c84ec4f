import { leadSchemaTranslations } from '@agent-panel/validation/leads';
import type { ServerModule } from '../../platform/modules/server-module';
import { accountReactivated } from '../accounts';
import { agentLeft, cameOnDuty, MANAGERS_NOTICES } from '../firms';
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
import { routeQueue, shareOutOnReturn, shareOutQueue } from './routing/route-queue';
import { unansweredLeads } from './routing/unanswered-leads';
import { sourceRoutes } from './source-routes';
import { viewingRoutes } from './viewing-routes';

export const leadsModule: ServerModule = {
  routes: [contactRoutes, diaryRoutes, inquiryRoutes, leadRoutes, sourceRoutes, viewingRoutes],
  translations: [
    leadSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  jobs: [unansweredLeads, routeQueue],
  prepare() {
    allowTasksAbout('inquiryId', findLeadForTask);
    followUpChanged.listen(copyFollowUp);
    agentLeft.listen(releaseOwnLeads);
    cameOnDuty.listen(shareOutQueue);
    accountReactivated.listen(shareOutOnReturn);
    leadsRefiled.listen(refileLeads);
    personCorrected.listen(correctLeadsOf);
    describeInEmails(['inquiry', MANAGERS_NOTICES.lead, DEVELOPERS_NOTICE], leadInEmail);
    keepMediaNamedIn('inquiries', 'id');
    keepMediaNamedIn('inquiryEvents', 'id');
    keepMediaNamedIn('viewings', 'id');
  },
};

export { changeInquiry, setHeat } from './inquiry-changes';
export { findHeldLead, leadsOfSamePerson } from './held-leads';
export { inquiriesOf, leadWorkedBy, type Inquiries } from './inquiry-scope';
export { leadsMoving, type LeadMove } from './lead-news';
export { readDiary, recordOutcome } from './viewing-diary';
export {
  addImportedLeads,
  countImportedLeads,
  changeImportedLead,
  isSameLead,
  leadsOfSame,
  readImportedLead,
  type LeadValues,
  withReference,
  removeImportedLeads,
  type ImportedLead,
} from './imported-leads';
export { dayBounds } from './local-days';
export { createInquiry, createLead } from './new-inquiries';
export { bookViewing } from './viewing-store';
export { giveLeads, moveLeads } from './move-leads';
export { eraseLeadsOf, leadsOfFirm, wholeLeads } from './firm-leads';
export { watchForAnswer } from './routing/unanswered-leads';
export { addsToLead, completeLead, receiveLead, type OutsideLead } from './outside-leads';
export { colleagueWith } from './colleagues-client';
export { asListed, readInquiry } from './inquiry-queries';
export { readActivity } from './lead-activity';
export { IS_UNREACHED } from './lead-progress';
export { describeMoves, lostLeads, tellLosers, type Loss } from './routing/losses';
export { shareOutQueue } from './routing/route-queue';
export { comingFirst } from './viewing-order';
export { isKnownSource, sourceNamed, sourcesOf } from './sources';
export { createVisitorsLead, inquiryLimit } from './visitors-leads';
