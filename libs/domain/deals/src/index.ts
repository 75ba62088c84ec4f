export * from './client-limits';
export * from './commission';
export * from './deal-stages';
export * from './matching';
export * from './owners';
export * from './renewals';
