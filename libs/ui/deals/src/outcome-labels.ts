import type { ViewingOutcome } from '@agent-panel/domain/leads';

export const OUTCOMES: Record<ViewingOutcome, { label: string; color?: string }> = {
  interested: { label: 'Interested', color: 'success' },
  undecided: { label: 'Undecided' },
  'not-interested': { label: 'Not interested', color: 'error' },
  'no-show': { label: 'Did not come', color: 'warning' },
};
