import type { FirmRole } from './firms';
import { ROLE, type RoleId } from './roles';

/**
 * What an account can be, several at once. A `member` is anyone in a firm, its own account too. An
 * `independent` is an agent in none, and an `approver` a manager of a firm that approves its own listings.
 * An `exporter` is anyone whose firm does not keep exports of leads to its managers.
 * An `accountant` keeps a firm's books and does none of its work, so counts as neither `agent` nor `member`.
 */
type Standing =
  | keyof typeof ROLE
  | 'member'
  | 'coordinator'
  | 'manager'
  | 'accountant'
  | 'independent'
  | 'approver'
  | 'exporter';

/** Who may do what. A route names one as its `access`, and the browser is told the caller's as `grants`. */
const POLICY = {
  'see-firm-stock': ['member'],
  'edit-firm-stock': ['coordinator', 'manager'],
  'manage-firm': ['manager'],
  'approve-firm-stock': ['approver'],
  'keep-projects': ['independent', 'coordinator', 'manager'],
  'see-deals': ['agent', 'member', 'accountant'],
  'settle-firm-deals': ['manager', 'accountant'],
  /** Has the invoices and the money that is owed: a firm's, or their own. */
  'keep-books': ['independent', 'manager', 'accountant'],
  'set-commission': ['independent', 'manager'],
  /** Loads sanctions lists, decides their hits, signs a deal's file off and downloads it. */
  'keep-compliance': ['independent', 'manager'],
  'write-templates': ['independent', 'manager'],
  'keep-sources': ['independent', 'manager'],
  'export-leads': ['manager', 'exporter'],
  'hold-portal-keys': ['independent', 'manager'],
  'join-firm': ['agent', 'accountant'],
  /** Has listings, drafts and leads in their own name. */
  sell: ['agent'],
  'change-listings': ['agent', 'member'],
  import: ['agent', 'manager'],
  'work-clients': ['agent', 'member'],
  'change-leads': ['agent', 'member', 'admin'],
  'review-listings': ['admin', 'developer', 'approver'],
  'approve-listings': ['admin', 'approver'],
  'develop-projects': ['developer'],
  'follow-projects': ['admin', 'developer'],
  'run-site': ['admin'],
} satisfies Record<string, Standing[]>;

export type Permission = keyof typeof POLICY;

export interface Affiliated {
  id: number;
  roleId: RoleId;
  /** Of their membership. A firm's own account needs none: it is the firm's first manager. */
  firmId?: number | null;
  firmRole?: FirmRole | null;
  approvesOwn?: number | null;
  keepsExports?: number | null;
}

export const firmOf = ({ id, roleId, firmId = null }: Affiliated): number | null =>
  roleId === ROLE.agency ? id : firmId;

/** Whose projects and invoices an account works with: its firm's, or else its own. */
export const bookOf = (account: Affiliated): number => firmOf(account) ?? account.id;

function is(account: Affiliated, standing: Standing): boolean {
  const firmRole = account.roleId === ROLE.agency ? 'manager' : account.firmRole;
  if (firmRole === 'accountant') return standing === firmRole;
  switch (standing) {
    case 'member':
      return firmOf(account) !== null;
    case 'independent':
      return account.roleId === ROLE.agent && firmOf(account) === null;
    case 'approver':
      return firmRole === 'manager' && account.approvesOwn === 1;
    case 'exporter':
      return account.keepsExports !== 1;
    case 'accountant':
      return false;
    case 'coordinator':
    case 'manager':
      return firmRole === standing;
    default:
      return account.roleId === ROLE[standing];
  }
}

export const can = (account: Affiliated, permission: Permission): boolean =>
  POLICY[permission].some((standing) => is(account, standing));

export const grantsOf = (account: Affiliated): Permission[] =>
  (Object.keys(POLICY) as Permission[]).filter((permission) => can(account, permission));

/** The id of the firm in which the account may do this, or null. */
export const firmWhere = (account: Affiliated, permission: Permission): number | null =>
  can(account, permission) ? firmOf(account) : null;
