import { defineRemote } from '@agent-panel/remote-kit';
import { invitationsApi } from './invitations-api';
import { InvitationsView } from './invitations-view';
import { translations } from './locales';

export default defineRemote({
  api: invitationsApi,
  translations,
  staleOn: { 'listings.changed': ['Listings'], 'profile.changed': ['Membership'] },
  views: { agency: InvitationsView },
});
