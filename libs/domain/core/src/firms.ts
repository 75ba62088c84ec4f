import { ROLE, type RoleId } from './roles';

export const FIRM_ROLES = ['agent', 'coordinator', 'manager'] as const;

export type FirmRole = (typeof FIRM_ROLES)[number];

/** What a place in a firm allows. A section of the menu can ask for one. */
export type Grant = 'see-firm-stock' | 'edit-firm-stock' | 'manage-firm' | 'approve-firm-stock';

const GRANTS: Record<FirmRole, Grant[]> = {
  agent: ['see-firm-stock'],
  coordinator: ['see-firm-stock', 'edit-firm-stock'],
  manager: ['see-firm-stock', 'edit-firm-stock', 'manage-firm'],
};

export interface Affiliated {
  id: number;
  roleId: RoleId;
  agencyId?: number | null;
  firmRole?: FirmRole | null;
}

/** An agency's own account is its first manager. */
function placeOf({
  id,
  roleId,
  agencyId,
  firmRole,
}: Affiliated): { firmId: number; role: FirmRole } | null {
  if (roleId === ROLE.agency) return { firmId: id, role: 'manager' };
  return roleId === ROLE.agent && agencyId ? { firmId: agencyId, role: firmRole ?? 'agent' } : null;
}

/** Managers approve only where an admin has let their firm do so. */
export function grantsOf(account: Affiliated, firmApprovesOwn = false): Grant[] {
  const place = placeOf(account);
  if (!place) return [];
  const approves = firmApprovesOwn && place.role === 'manager';
  return approves ? [...GRANTS.manager, 'approve-firm-stock'] : GRANTS[place.role];
}

/** The id of the firm in which the account may do this, or null. */
export function firmWhere(
  account: Affiliated,
  grant: Exclude<Grant, 'approve-firm-stock'>,
): number | null {
  return grantsOf(account).includes(grant) ? (placeOf(account)?.firmId ?? null) : null;
}

export const FIRM_LIMITS = {
  /** Listings, and as many leads, in one call. A hand-over has no limit. */
  assignedAtOnce: 1000,
  shortestAnswerMinutes: 5,
  longestAnswerMinutes: 7 * 24 * 60,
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
] as const;

export type AuditKind = (typeof AUDIT_KINDS)[number];
