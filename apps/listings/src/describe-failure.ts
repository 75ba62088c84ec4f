import type { ApiFailure } from '@agent-panel/api-client';
import type { TFunction } from 'i18next';

/** The cause that the agent reads when a call that changes a property fails. */
export function describeFailure({ kind, status, message }: ApiFailure, t: TFunction): string {
  return kind === 'http'
    ? t('Error: {{status}} - {{message}}', { status, message: t(message) })
    : t(message);
}
