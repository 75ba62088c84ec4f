export * from './firm-schemas';
export * from './locales';
export * from './onboarding-schemas';
export * from './report-schemas';
