export * from './page-schemas';
