import type { ServerModule } from '../../platform/modules/server-module';
import { invitationRoutes } from './invitation-routes';

export const agenciesModule: ServerModule = {
  routes: [invitationRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { audit, auditExport, readAudit } from './audit-trail';
export { changeSettingsOf, firmApprovedBy, readSettingsOf, requireFirm } from './firm-store';
export { answerInvitation, createInvitation, withdrawInvitation } from './invitation-changes';
export {
  holdMembers,
  holdOwners,
  nameOf,
  notifyManagers,
  takeNextOnDuty,
  type Owners,
} from './member-store';
export {
  agentLeft,
  agentMoved,
  agentResigns,
  changeMember,
  endMembership,
  lockAgencyOf,
  lockMember,
  MANAGERS_NOTICES,
  resign,
  type Parties,
} from './membership';
