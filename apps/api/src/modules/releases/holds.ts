import { inState } from './change-release';
import type { ReleaseRow } from './release-store';

/**
 * What someone has decided about a remote, which no deploy or automatic release overrules. Null if
 * it runs the last of its builds. `isRival` picks the builds that count as later ones.
 */
export function holdOn(
  history: ReleaseRow[],
  isRival: (row: ReleaseRow) => boolean,
): string | null {
  const [newest] = inState(history, 'kept', 'rolled back', 'withdrawn', 'pruned');
  if (!newest) return null;
  if (newest.state === 'withdrawn' || inState(history, 'kept').length === 0)
    return 'it is withdrawn';
  if (newest.state !== 'kept') return 'it was rolled back';
  // A promotion moves a build to the top, but keeps its date.
  const isPassedOver = (row: ReleaseRow): boolean =>
    row.id < newest.id && row.createdAt > newest.createdAt && isRival(row);
  return history.some(isPassedOver) ? 'an earlier build was promoted' : null;
}
