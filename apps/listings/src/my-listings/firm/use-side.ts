import { useCan, useHost } from '@agent-panel/remote-kit';
import type { Row } from '../my-listings-api';

interface Side {
  /** Whether the list is the firm's, and not the caller's own. */
  isFirm: boolean;
  hasOwn: boolean;
  seesFirm: boolean;
  canAssign: boolean;
}

/** An account that has no listings of its own sees only the firm's side. */
export function useSide(): Side {
  const { params } = useHost().navigation;
  const [seesFirm, editsFirm] = [useCan('see-firm-stock'), useCan('edit-firm-stock')];
  const hasOwn = useCan('sell');
  const isFirm = seesFirm && (params['of'] === 'firm' || !hasOwn);
  return { isFirm, hasOwn, seesFirm, canAssign: isFirm && editsFirm };
}

/** A colleague's is only to look at. */
export const canChange = (listing: Row): boolean => listing.canChange !== false;
