export * from './inquiry-status';
export * from './leads';
export * from './portals';
export * from './response-times';
export * from './lead-rules';
export * from './message-templates';
export * from './working-hours';
