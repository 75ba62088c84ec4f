export * from './coordinate-inputs';
export * from './lazy-parts';
export type { MapMarker, MapViewport } from './map-view';
export type { PickedLocation } from './picker-dialog';
export * from './use-place-lookup';
export * from './views';
export * from './locales';
