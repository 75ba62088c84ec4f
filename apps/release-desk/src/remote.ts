import { defineRemote } from '@agent-panel/remote-kit';
import { translations } from './locales';
import { releasesApi } from './releases-api';
import { ReleasesView } from './releases-view';

export default defineRemote({ api: releasesApi, translations, views: { releases: ReleasesView } });
