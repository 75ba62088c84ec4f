import type { BuiltInSource, Portal } from '@agent-panel/domain/leads';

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
