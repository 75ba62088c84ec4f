import { counted, type ImportResult } from '@agent-panel/validation/import';
import { properties } from './property-count';

export function summarise(
  {
    created,
    updated,
    unchanged,
    skipped,
    leftOut,
  }: Omit<ImportResult, 'message' | 'notes' | 'importId'>,
  dryRun = false,
): string {
  const added = dryRun
    ? ['Nothing was stored.', `${properties(created)} would be imported.`].join(' ')
    : `${properties(created)} imported and sent for review.`;
  return [
    created > 0 ? added : 'Nothing was added.',
    updated > 0 &&
      (dryRun ? `${properties(updated)} would be updated.` : `${properties(updated)} updated.`),
    unchanged > 0 &&
      (unchanged === 1
        ? '1 property in this file is already among your listings.'
        : `${properties(unchanged)} in this file are already among your listings.`),
    skipped > 0 &&
      (skipped === 1
        ? '1 row with problems was left out.'
        : `${counted(skipped)} rows with problems were left out.`),
    leftOut > 0 &&
      (leftOut === 1
        ? '1 row was left out as hidden, outdated or very like a listing.'
        : `${counted(leftOut)} rows were left out as hidden, outdated or very like a listing.`),
  ]
    .filter(Boolean)
    .join(' ');
}
