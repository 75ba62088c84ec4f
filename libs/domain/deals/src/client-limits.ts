export const CLIENT_LIMITS = {
  note: 1000,
  /** Of one person's phones, and of their emails. */
  addresses: 10,
  tags: 20,
  /** A tag, a language or a nationality. */
  label: 40,
  /** How long what a won deal must keep outlasts its person's erasure. */
  lockedYears: 5,
  unitNumber: 60,
  keys: 300,
  /** A title deed's number, a Form A's, or a service charge. */
  paper: 100,
  privateNotes: 5000,
  /** Of each of a requirement's lists. */
  choices: 30,
  shortlisted: 30,
  shortlistsPerClient: 50,
  shortlistDays: 30,
  reportDays: 90,
  offersPerDeal: 100,
  /** For one listing, or one client. */
  documents: 30,
  documentBytes: 10 * 1024 * 1024,
  /** How many are shown; older ones stay stored. */
  timelineEntries: 200,
  /** In AED. */
  price: 10_000_000_000,
};

/** The pages that open without a sign-in. The token follows a `#`, which reaches no log. */
export const LINK_PAGES = {
  shortlist: '/shortlist',
  report: '/owner-report',
  identity: '/identity',
};

export const DOCUMENT_KINDS = ['title-deed', 'id', 'form', 'other'] as const;

export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const DOCUMENT_TYPES = [
  'application/pdf',
  'image/jpeg',
  'image/png',
  'image/webp',
  'image/heic',
];

export const OCCUPANCIES = ['vacant', 'tenanted'] as const;
