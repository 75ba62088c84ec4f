export const PORTALS = ['property-finder', 'bayut', 'dubizzle'] as const;

export type Portal = (typeof PORTALS)[number];

/** How a client got in touch on a portal. */
export const LEAD_CHANNELS = ['whatsapp', 'call', 'email'] as const;

export type LeadChannel = (typeof LEAD_CHANNELS)[number];
