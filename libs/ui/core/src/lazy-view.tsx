import { Skeleton } from 'antd';
import type { ComponentType } from 'react';
import { lazyComponent, type LazyComponent } from './lazy-component';

/** Code that arrived and threw is the release's fault. Thrown as the view renders, it makes the shell fall back. */
function crashUnlessOffline(error: Error): () => never {
  if (error.name === 'ChunkLoadError') throw error;
  return () => {
    throw error;
  };
}

type ViewProps = Record<string, string | undefined>;

/** A section or a page, with a skeleton while its code arrives. */
export const lazyView = (load: () => Promise<ComponentType<ViewProps>>): LazyComponent<ViewProps> =>
  lazyComponent(() => load().catch(crashUnlessOffline), <Skeleton active />);
