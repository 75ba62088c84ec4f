import { lazyComponent, type LazyComponent } from '@agent-panel/ui/core';
import { Skeleton } from 'antd';
import type { ComponentType } from 'react';

/** A section or a page, with a skeleton while its code arrives. */
export const lazyView = (load: () => Promise<ComponentType<object>>): LazyComponent<object> =>
  lazyComponent(load, <Skeleton active />);
