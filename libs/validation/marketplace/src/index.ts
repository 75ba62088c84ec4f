export * from './public-schemas';
export * from './locales';
export * from './map-bounds';
export * from './front-schemas';
