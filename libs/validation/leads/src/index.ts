export * from './diary-schemas';
export * from './inquiry-schemas';
export * from './lead-schemas';
export * from './task-schemas';
export * from './template-schemas';
export * from './time-schemas';
export * from './visitor-schemas';
export * from './locales';
