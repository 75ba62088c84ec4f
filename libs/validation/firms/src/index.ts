export * from './firm-schemas';
export * from './locales';
export * from './meeting-schemas';
export * from './onboarding-schemas';
export * from './report-schemas';
