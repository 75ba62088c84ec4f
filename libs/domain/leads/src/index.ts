export * from './inquiry-status';
export * from './leads';
export * from './portals';
export * from './response-times';
