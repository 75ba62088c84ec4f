import { lazyComponent } from '@agent-panel/ui/core';

// An agent who never opens the firm's list downloads none of these.
const controls = () => import(/* webpackChunkName: "firm" */ './firm-controls');

export const AgentFilter = lazyComponent(async () => (await controls()).AgentFilter);
export const AssignButton = lazyComponent(async () => (await controls()).AssignButton);
export const ExportStock = lazyComponent(async () => (await controls()).ExportStock);
