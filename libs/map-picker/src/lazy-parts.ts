import { lazyComponent, lazyDialog } from '@agent-panel/ui/core';

// OpenLayers is downloaded when a map is first shown, not before.
export const MapView = lazyComponent(async () => (await import('./map-view')).MapView);
export const MapPickerDialog = lazyDialog(
  async () => (await import('./picker-dialog')).PickerDialog,
);
