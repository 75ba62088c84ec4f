import { defineRemote } from '@agent-panel/remote-kit';
import { brokerageApi } from './brokerage-api';
import { BrokerageView } from './brokerage-view';
import { InviteButton } from './invitations/invite-button';
import { translations } from './locales';

export default defineRemote({
  api: brokerageApi,
  translations,
  staleOn: { 'listings.changed': ['Firm'], 'leads.changed': ['Meeting'] },
  views: { brokerage: BrokerageView },
  slots: { 'firm-invite': InviteButton },
});
