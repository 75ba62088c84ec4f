import { sentences, phrase, type Phrase } from '@agent-panel/domain/core';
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
): Phrase {
  const added = dryRun
    ? sentences([
        'Nothing was stored.',
        phrase('{{value}} would be imported.', { value: properties(created) }),
      ])
    : phrase('{{value}} imported and sent for review.', { value: properties(created) });
  return sentences([
    created > 0 ? added : 'Nothing was added.',
    updated > 0 &&
      (dryRun
        ? phrase('{{value}} would be updated.', { value: properties(updated) })
        : phrase('{{value}} updated.', { value: properties(updated) })),
    unchanged > 0 &&
      (unchanged === 1
        ? '1 property in this file is already among your listings.'
        : phrase('{{value}} in this file are already among your listings.', {
            value: properties(unchanged),
          })),
    skipped > 0 &&
      (skipped === 1
        ? '1 row with problems was left out.'
        : phrase('{{value}} rows with problems were left out.', { value: counted(skipped) })),
    leftOut > 0 &&
      (leftOut === 1
        ? '1 row was left out as hidden, outdated, not live or very like a listing.'
        : phrase(
            '{{value}} rows were left out as hidden, outdated, not live or very like a listing.',
            {
              value: counted(leftOut),
            },
          )),
  ]);
}
