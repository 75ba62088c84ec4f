import { defineRemote } from '@agent-panel/remote-kit';
import { brokerageApi } from './brokerage-api';
import { BrokerageView } from './brokerage-view';
import { translations } from './locales';
import { FirmsView } from './site/firms-view';
import { SetUpView } from './site/set-up-view';

export default defineRemote({
  api: brokerageApi,
  translations,
  staleOn: { 'listings.changed': ['Firm'] },
  views: { brokerage: BrokerageView, firms: FirmsView, 'site-set-up': SetUpView },
});
