import type { Release } from '@agent-panel/validation/core';
import { useEffect } from 'react';
import type { MenuSection } from '../host/sections';
import { prefetchRelease } from './remote-loader';

/** A head start for the first screen's own calls and pictures. */
const HEAD_START_MS = 1500;

/** A remote with slots alone can show inside any role's section. */
const isUsedWith = (menu: MenuSection[], { name, sections, pages }: Release): boolean =>
  sections.length > 0 ? menu.some(({ release }) => release.name === name) : pages.length === 0;

/** Loads the menu's remotes one at a time, so that opening a section waits for no download. */
export function usePrefetch(releases: Release[], menu: MenuSection[]): void {
  useEffect(() => {
    const waiting = releases.filter((release) => isUsedWith(menu, release));
    const timer = setTimeout(async () => {
      for (const release of waiting) await prefetchRelease(release);
    }, HEAD_START_MS);
    return () => clearTimeout(timer);
  }, [releases, menu]);
}
