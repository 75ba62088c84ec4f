import type { ApiFailure } from '@agent-panel/api-client';
import type { TFunction } from 'i18next';

/** The cause that the agent reads when a call that changes a property fails. */
export function describeFailure({ kind, status, message }: ApiFailure, t: TFunction): string {
  // A conflict is no fault of the server's or the agent's, and its message says it all.
  return kind === 'http' && status !== 409
    ? t('Error: {{status}} - {{message}}', { status, message: t(message) })
    : t(message);
}
