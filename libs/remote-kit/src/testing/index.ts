export * from './by-role';
export * from './fake-api';
export * from './render-view';
export * from './render-with-host';
