import { isExplained, type ApiFailure } from '@agent-panel/api-client';
import type { TFunction } from 'i18next';

/** The cause that the agent reads when a call that changes a property fails. */
export function describeFailure(failure: ApiFailure, t: TFunction): string {
  const { kind, status, message } = failure;
  const cause = isExplained(failure) ? t(message) : t('The server gave no reason.');
  // A conflict is no fault of the server's or the agent's, and its message says it all.
  return kind === 'http' && status !== 409
    ? t('Error: {{status}} - {{message}}', { status, message: cause })
    : t(message);
}
