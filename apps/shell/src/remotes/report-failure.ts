import { ANONYMOUS, callTo, request } from '@agent-panel/api-client';
import type { FailureReport, Release } from '@agent-panel/validation/core';

const reported = new Set<string>();

/** Once for each page load, with no token. A report that is lost costs the user nothing. */
export function reportFailure({ name, hash }: Release, stage: FailureReport['stage']): void {
  const key = `${name} ${hash} ${stage}`;
  if (reported.has(key) || !navigator.onLine) return;
  reported.add(key);
  const call = callTo('POST /api/releases/failures', { body: { name, hash, stage } });
  request(ANONYMOUS, call).catch(() => undefined);
}
