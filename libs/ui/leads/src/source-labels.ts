import type { BuiltInSource, LeadChannel, Portal } from '@agent-panel/domain/leads';

export const SOURCE_LABELS: Record<BuiltInSource, string> = {
  website: 'Website',
  portal: 'Portal',
  whatsapp: 'WhatsApp',
  call: 'Phone call',
  'walk-in': 'Walk-in',
  other: 'Other',
};

export const PORTAL_LABELS: Record<Portal, string> = {
  'property-finder': 'Property Finder',
  bayut: 'Bayut',
  dubizzle: 'Dubizzle',
};

export const CHANNEL_LABELS: Record<LeadChannel, string> = {
  whatsapp: SOURCE_LABELS.whatsapp,
  call: SOURCE_LABELS.call,
  email: 'Email',
};
