import type { ConnectionKind } from '@agent-panel/validation/portals';

export const NAMES: Record<ConnectionKind, string> = {
  'property-finder': 'Property Finder',
  bayut: 'Bayut',
  dubizzle: 'Dubizzle',
  website: 'Your website',
  meta: 'Meta lead forms',
  google: 'Google lead forms',
};
