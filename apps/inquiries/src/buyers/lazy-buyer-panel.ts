import { lazyComponent } from '@agent-panel/ui/core';

export const BuyerPanel = lazyComponent(async () => (await import('./buyer-panel')).BuyerPanel);
