export * from './rating-overview';
export * from './review-entry';
export * from './stars';
export * from './locales';
