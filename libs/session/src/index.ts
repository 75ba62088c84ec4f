export * from './create-session';
