export * from './firm-schemas';
export * from './locales';
export * from './report-schemas';
