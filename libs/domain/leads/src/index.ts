export * from './inquiry-status';
export * from './leads';
export * from './response-times';
