export * from './api-error';
export * from './base-query';
export * from './filters';
export * from './request';
export * from './upload';
export * from './locales';
