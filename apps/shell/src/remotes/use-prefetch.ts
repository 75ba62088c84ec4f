import type { RoleId } from '@agent-panel/domain/core';
import type { Release } from '@agent-panel/validation/core';
import { useEffect } from 'react';
import { prefetchRelease } from './remote-loader';

/** A head start for the first screen's own calls and pictures. */
const HEAD_START_MS = 1500;

/** A remote with slots alone can show inside any role's section. */
const isUsedBy = (role: RoleId, { sections, pages }: Release): boolean =>
  sections.length > 0 ? sections.some(({ roles }) => roles.includes(role)) : pages.length === 0;

/** Loads a role's remotes one at a time, so that opening a section waits for no download. */
export function usePrefetch(releases: Release[], role: RoleId): void {
  useEffect(() => {
    const waiting = releases.filter((release) => isUsedBy(role, release));
    const timer = setTimeout(async () => {
      for (const release of waiting) await prefetchRelease(release);
    }, HEAD_START_MS);
    return () => clearTimeout(timer);
  }, [releases, role]);
}
