import type { Settings } from '../settings/settings';

/** The `logLevel` of a route whose address holds a secret. Each request's address is logged as `info`. */
export const withoutAddresses = ({ LOG_LEVEL }: Settings): Settings['LOG_LEVEL'] =>
  LOG_LEVEL === 'debug' || LOG_LEVEL === 'info' ? 'warn' : LOG_LEVEL;

/** For the logger's `redact`, so that a key sent to a route that does not exist is not logged either. */
export const KEYS_IN_ADDRESSES = {
  paths: ['req.url'],
  censor: (url: unknown): string => String(url).replace(/(?<=[?&]key=)[^&]*/g, '…'),
};
