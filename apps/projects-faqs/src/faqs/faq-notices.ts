import { failureOf } from '@agent-panel/api-client';
import type { TFunction } from 'i18next';

export type FaqAction = 'create' | 'update' | 'delete';

export interface Notice {
  type: 'success' | 'error';
  title: string;
  description?: string;
  /** What blocks a save stays until the next try. Any other notice hides by itself. */
  stays?: boolean;
}

export function noticeFor(action: FaqAction, error: unknown, t: TFunction): Notice {
  const { kind, status, message } = failureOf(error);
  const { done, failed, answered } = {
    create: {
      done: t('FAQ created successfully!'),
      failed: t('Failed to create FAQ. Please try again.'),
      answered: t('Error creating FAQ: {{status}}', { status }),
    },
    update: {
      done: t('FAQ updated successfully!'),
      failed: t('Failed to update FAQ. Please try again.'),
      answered: t('Error updating FAQ: {{status}}', { status }),
    },
    delete: {
      done: t('FAQ deleted successfully!'),
      failed: t('Failed to delete FAQ. Please try again.'),
      answered: t('Error deleting FAQ: {{status}}', { status }),
    },
  }[action];

  if (!error) return { type: 'success', title: done };
  const cause =
    status === 401 ? t('Authentication token not found. Please log in again.') : t(message);
  return {
    type: 'error',
    title: failed,
    stays: action !== 'delete',
    description: kind === 'http' ? `${answered}. ${cause}` : cause,
  };
}
