/** What a failure is called when nothing more exact is said of it. */
const BY_STATUS = {
  400: 'invalid-request',
  401: 'not-signed-in',
  403: 'forbidden',
  404: 'not-found',
  409: 'conflict',
  413: 'too-large',
  415: 'unsupported-type',
  429: 'rate-limited',
  500: 'server-error',
  503: 'unavailable',
} as const;

/** For a client to act on, where `message` is for a person. A released code is never renamed. */
export type ErrorCode =
  | (typeof BY_STATUS)[keyof typeof BY_STATUS]
  | 'wrong-credentials'
  | 'account-deactivated'
  | 'code-required'
  | 'second-factor-required'
  | 'link-expired'
  | 'stale-version'
  | 'wrong-state'
  | 'already-exists'
  | 'key-reused'
  | 'permit-required'
  | 'file-has-faults'
  | 'busy'
  | 'disk-full';

export function codeFor(status: number): ErrorCode {
  return BY_STATUS[status as keyof typeof BY_STATUS] ?? BY_STATUS[status < 500 ? 400 : 500];
}
