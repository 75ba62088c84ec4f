import { defineRemote } from '@agent-panel/remote-kit';
import { profileApi } from './profile-api';
import { ProfileView } from './profile-view';
import { translations } from './locales';

export default defineRemote({
  api: profileApi,
  translations,
  staleOn: { 'profile.changed': ['Profile'] },
  views: { profile: ProfileView },
});
