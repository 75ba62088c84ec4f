import { lazyComponent } from '@agent-panel/ui/core';
import { Skeleton } from 'antd';

/** The form, with its editor and schemas, is most of this app's code. The lists load without it. */
export const PropertyForm = lazyComponent(
  async () => (await import('./property-form')).PropertyForm,
  <Skeleton active />,
);
