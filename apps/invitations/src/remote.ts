import { defineRemote } from '@agent-panel/remote-kit';
import { invitationsApi } from './invitations-api';
import { InvitationsView } from './invitations-view';

export default defineRemote({
  api: invitationsApi,
  staleOn: { 'listings.changed': ['Listings'], 'profile.changed': ['Membership'] },
  views: { agency: InvitationsView },
});
