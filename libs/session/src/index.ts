export * from './create-session';
export * from './session-state';
