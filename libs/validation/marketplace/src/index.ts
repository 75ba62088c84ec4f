export * from './public-schemas';
export * from './locales';
export * from './map-bounds';
