import type { Payer, PaymentMethod, ShareRole } from '@agent-panel/domain/deals';

export const PAYER_LABELS: Record<Payer, string> = {
  client: 'Client',
  owner: 'Owner',
  developer: 'Developer',
  'co-broker': 'Co-broker',
};

export const METHOD_LABELS: Record<PaymentMethod, string> = {
  transfer: 'Bank transfer',
  cheque: 'Cheque',
  cash: 'Cash',
  card: 'Card',
};

export const SHARE_LABELS: Record<ShareRole, string> = {
  seller: 'Selling agent',
  lister: 'Listing agent',
  referrer: 'Referrer',
};
