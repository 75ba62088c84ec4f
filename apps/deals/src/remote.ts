import { defineRemote } from '@agent-panel/remote-kit';
import { dealsApi } from './deals-api';
import { DealsView } from './deals-view';
import { translations } from './locales';

export default defineRemote({
  api: dealsApi,
  translations,
  views: { deals: DealsView },
});
