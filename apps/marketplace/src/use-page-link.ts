import { useHost } from '@agent-panel/remote-kit';
import type { MouseEvent } from 'react';
import { withTags } from './link-tags';

interface PageLink {
  href: string;
  onClick(event: MouseEvent): void;
}

/** A link's props: a plain click stays in the app, and one with a modifier key is the browser's. */
export function usePageLink(): (path: string) => PageLink {
  const { openPath } = useHost().navigation;
  return (path) => ({
    href: withTags(path),
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      openPath(withTags(path));
    },
  });
}
