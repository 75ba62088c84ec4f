export * from './local-time';
export * from './locales';
export * from './overlap-warning';
export * from './source-labels';
export * from './time-field';
