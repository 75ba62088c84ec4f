import { callTo, request, type Call } from '@agent-panel/api-client';
import type { FailureReport, Release } from '@agent-panel/validation/core';
import { session } from '../session';
import { framesIn } from './stack-frames';

const reported = new Set<string>();

/** Once for each page load. A report that is lost costs the user nothing. */
function reportOnce({ name, hash }: Release, what: string, call: Call): void {
  const key = `${name} ${hash} ${what}`;
  if (reported.has(key) || !navigator.onLine) return;
  reported.add(key);
  request(session.getState().credentials, call).catch(() => undefined);
}

/** Makes the release one that later ones can fall back to. */
export function reportRun(release: Release): void {
  const { name, hash, isUntried } = release;
  if (isUntried && session.getState().profile)
    reportOnce(release, 'run', callTo('PUT /api/releases/runs', { body: { name, hash } }));
}

export function reportFailure(
  release: Release,
  stage: FailureReport['stage'],
  error: unknown,
  componentStack?: string | null,
): void {
  const { name, hash, entry } = release;
  const stack = framesIn(entry, error instanceof Error ? error.stack : undefined);
  const body = { name, hash, stage, stack, components: framesIn(entry, componentStack) };
  reportOnce(release, stage, callTo('POST /api/releases/failures', { body }));
}
