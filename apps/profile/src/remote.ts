import { defineRemote } from '@agent-panel/remote-kit';
import { profileApi } from './profile-api';
import { ProfileView } from './profile-view';

export default defineRemote({
  api: profileApi,
  staleOn: { 'profile.changed': ['Profile'] },
  views: { profile: ProfileView },
});
