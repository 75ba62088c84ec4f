export const FIRM_ROLES = ['agent', 'coordinator', 'manager', 'accountant'] as const;

export type FirmRole = (typeof FIRM_ROLES)[number];

export const FIRM_LIMITS = {
  /** Listings, and as many leads, in one call. A hand-over has no limit. */
  assignedAtOnce: 1000,
  shortestAnswerMinutes: 5,
  longestAnswerMinutes: 7 * 24 * 60,
  retries: 10,
  reportDays: 366,
  invitedAtOnce: 100,
  invitationDays: 7,
};

export const AUDIT_KINDS = [
  'invited',
  'joined',
  'left',
  'removed',
  'deactivated',
  'role-changed',
  'assigned',
  'passed-on',
  'settings-changed',
  'exported',
  'erased',
  'deleted',
  'deal-terms',
  'deal-paid',
  'deal-unpaid',
  'given',
  'deal-shares',
  'deal-instalments',
  'deal-cancelled',
  'money-recorded',
  'money-voided',
  'invoice-issued',
  'pay-recorded',
  'pay-voided',
  'document-opened',
  'document-deleted',
  'file-payments',
  'file-signed',
  'file-unsigned',
  'file-downloaded',
  'file-let-go',
  'hit-decided',
] as const;

export type AuditKind = (typeof AUDIT_KINDS)[number];
