export * from './added-places';
export * from './api-error';
export { askAhead } from './ask-ahead';
export * from './base-query';
export * from './call-to';
export * from './filters';
export * from './request';
export * from './upload';
export * from './locales';
