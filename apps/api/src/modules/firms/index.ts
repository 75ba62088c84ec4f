import type { ServerModule } from '../../platform/modules/server-module';
import { invitationMail } from './invitation-links';
import { invitationRoutes } from './invitation-routes';
import { joiningRoutes } from './joining-routes';

export const firmsModule: ServerModule = {
  routes: [invitationRoutes, joiningRoutes],
  jobs: [invitationMail],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { audit, auditExport, auditOfFirm, readAudit } from './audit-trail';
export { changeSettingsOf, readSettingsOf, requireFirm } from './firm-store';
export { answerInvitation, createInvitation, withdrawInvitation } from './invitation-changes';
export {
  everyoneIn,
  holdOwners,
  membersOf,
  nameOf,
  notifyManagers,
  requireActiveMember,
  takeNextOnDuty,
  type Owners,
} from './member-store';
export {
  agentLeft,
  agentMoved,
  agentResigns,
  cameOnDuty,
  changeMember,
  endManaging,
  endMembership,
  join,
  lockAgencyOf,
  lockMember,
  MANAGERS_NOTICES,
  resign,
  type Parties,
} from './membership';
export { inviteByLink, oldestGoodLink, withdrawLink } from './invitation-links';
