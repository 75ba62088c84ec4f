import { Skeleton } from 'antd';
import type { ComponentType } from 'react';
import { lazyComponent, type LazyComponent } from './lazy-component';

type ViewProps = Record<string, string | undefined>;

/** A section or a page, with a skeleton while its code arrives. */
export const lazyView = (load: () => Promise<ComponentType<ViewProps>>): LazyComponent<ViewProps> =>
  lazyComponent(load, <Skeleton active />);
