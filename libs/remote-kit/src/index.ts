export * from './contract';
export * from './define-remote';
export * from './host-context';
export * from './store-provider';
export * from './translator';
export * from './use-leave-guard';
export * from './use-on-hide';
export * from './use-reconnect';
