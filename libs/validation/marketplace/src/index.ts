export * from './public-schemas';
export * from './locales';
