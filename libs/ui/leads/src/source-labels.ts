import type { LeadSource } from '@agent-panel/domain/leads';

export const SOURCE_LABELS: Record<LeadSource, string> = {
  website: 'Website',
  portal: 'Portal',
  whatsapp: 'WhatsApp',
  call: 'Phone call',
  'walk-in': 'Walk-in',
  other: 'Other',
};
