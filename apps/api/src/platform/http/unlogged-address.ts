import type { Settings } from '../settings/settings';

/** The `logLevel` of a route whose address holds a secret. Each request's address is logged as `info`. */
export const withoutAddresses = ({ LOG_LEVEL }: Settings): Settings['LOG_LEVEL'] =>
  LOG_LEVEL === 'debug' || LOG_LEVEL === 'info' ? 'warn' : LOG_LEVEL;
