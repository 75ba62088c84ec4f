export * from './portals-schemas';
export * from './locales';
