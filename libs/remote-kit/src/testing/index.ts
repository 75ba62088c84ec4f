export * from './render-with-host';
