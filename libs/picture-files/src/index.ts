export * from './fit-picture';
export * from './picture-formats';
export * from './locales';
