import type {
  FileFilter,
  HitState,
  IdKind,
  ItemParty,
  ListSource,
  PriceMethod,
  PrintedForm,
  Risk,
} from '@agent-panel/domain/deals';

export const RISK_LABELS: Record<Risk, string> = {
  low: 'Low risk',
  medium: 'Medium risk',
  high: 'High risk',
};

export const ID_LABELS: Record<IdKind, string> = {
  'emirates-id': 'Emirates ID',
  passport: 'Passport',
  'trade-licence': 'Trade licence',
};

export const PRICE_METHOD_LABELS: Record<PriceMethod, string> = {
  transfer: 'Bank transfer',
  cheque: 'Cheque',
  mortgage: 'Mortgage',
  cash: 'Cash',
  'virtual-asset': 'Virtual assets, or money from them',
};

export const LIST_LABELS: Record<ListSource, string> = { un: 'UN list', uae: 'UAE list' };

export const HIT_LABELS: Record<HitState, string> = {
  open: 'Undecided',
  cleared: 'Not the same person',
  confirmed: 'The same person',
};

export const PARTY_LABELS: Record<ItemParty, string> = {
  client: 'Client',
  owner: 'Owner',
  both: 'Both parties',
};

export const FILTER_LABELS: Record<FileFilter, string> = {
  all: 'All files',
  hits: 'Match to decide',
  'sign-off': 'Sign-off asked',
  report: 'Report to file',
  due: 'Five years over',
};

export const FORM_LABELS: Record<PrintedForm, string> = {
  'form-i': 'Agreement between brokers (Form I)',
  viewing: 'Viewing sheet',
  offer: 'Offer letter',
  tenancy: 'Tenancy details for Ejari',
};

export const STANDARD_TERMS: Record<PrintedForm, string> = {
  'form-i':
    "The two firms work together on this property for this client, and share the commission as shown once it has been received. Neither approaches the other's client about this property without written consent.",
  viewing:
    'The client confirms that this firm showed them the property. If they buy or rent it, they will do so through this firm and pay the commission shown.',
  offer:
    'The client offers the amount shown for this property. The offer binds nobody until both parties have signed a contract, and it lapses if it is not accepted by the day shown.',
  tenancy:
    'This sheet gathers the details that are needed to draw up the tenancy contract and register it. It is not the contract, and it registers nothing.',
};
