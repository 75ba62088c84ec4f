export * from './account-admin-schemas';
export * from './client-review-schemas';
export * from './invitation-schemas';
export * from './profile-schemas';
export * from './public-profile';
export * from './team-schemas';
export * from './locales';
