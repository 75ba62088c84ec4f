import type { FileKind } from '@agent-panel/validation/import';

/** In English. */
export const KIND_WORDS: Record<
  FileKind,
  Record<'title' | 'description' | 'hint' | 'send' | 'count', string>
> = {
  leads: {
    title: 'Import Leads',
    description:
      'Bring in your leads and contacts from a CRM, a spreadsheet or a phone. Nobody is notified of them.',
    hint: 'Each row needs a name, and a phone number or an email. A vCard file will do too. Up to 10MB.',
    send: 'Import the new leads ({{number}})',
    count: 'Leads: {{number}}',
  },
  owners: {
    title: 'Import Owners',
    description:
      'Bring in owners with their units. A unit needs no advert, and can be listed later.',
    hint: 'One row for each unit: its owner, their phone or email, and its building. Up to 10MB.',
    send: 'Import the new units ({{number}})',
    count: 'Units: {{number}}',
  },
  deals: {
    title: 'Import Deals',
    description:
      'Bring in open and past deals. A won deal counts as settled, with no pay due, unless its Commission Paid column says No.',
    hint: "Each row needs a price, and a building or a listing's reference. Up to 10MB.",
    send: 'Import the new deals ({{number}})',
    count: 'Deals: {{number}}',
  },
};

export const STATUS_LABELS = {
  NEW: 'New',
  IN_PROGRESS: 'In Progress',
  RESOLVED: 'Resolved',
  CLOSED: 'Closed',
};

export const STAGE_LABELS = {
  offer: 'Offer',
  agreed: 'Agreed',
  contract: 'Contract',
  won: 'Won',
  lost: 'Lost',
};
