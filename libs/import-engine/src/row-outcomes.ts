import { phrase, type Message } from '@agent-panel/domain/core';
import type { ListingValues, StoredColumn } from './columns';
import type { ReadOptions } from './import-schemas';
import type { Row } from './table';

/** What an upload does with a row. */
export type Outcome = 'new' | 'update' | 'same' | 'faulty' | 'left-out';

/** Why the agent may not want a row. All but the last two have an option that decides. */
export type Caution =
  'hidden' | 'outdated' | 'deleted' | 'similar' | 'same-unit' | 'removed' | 'members-own';

export interface ReadRow {
  source: Row;
  values: ListingValues;
  outcome: Outcome;
  caution?: Caution;
  isFaulty: boolean;
  /** The listing that the row is, and the fields in which the row changes it. */
  saved?: ListingValues;
  changed?: StoredColumn[];
  listingId?: number;
}

export function isLeftOut(caution: Caution | undefined, options: ReadOptions): boolean {
  if (caution === undefined || caution === 'same-unit') return false;
  if (caution === 'removed' || caution === 'members-own') return true;
  if (caution === 'hidden') return !options.includeHiddenRows;
  return caution === 'similar' ? options.skipSimilarRows === true : !options.includeOutdatedRows;
}

export const MEMBERS_OWN =
  'This row was left out: its agent brought a listing with this reference along, and it is their own.';

const CAUSES = {
  hidden: {
    taken: 'This row is hidden in the workbook.',
    left: 'This row was left out: it is hidden in the workbook.',
  },
  outdated: {
    taken: 'This row overwrites changes made to its property since the export.',
    left: 'This row was left out: its property has changed since the export.',
  },
  deleted: {
    taken: 'This row adds again a property that was deleted since the export.',
    left: 'This row was left out: its property was deleted since the export.',
  },
};

export function describeCaution(
  caution: Exclude<Caution, 'similar' | 'same-unit'>,
  options: ReadOptions,
): string {
  if (caution === 'removed')
    return 'This row was left out: the feed marks it as deleted, or as not live.';
  if (caution === 'members-own') return MEMBERS_OWN;
  return CAUSES[caution][isLeftOut(caution, options) ? 'left' : 'taken'];
}

export function describeLikeness(reference: string, options: ReadOptions): Message {
  return isLeftOut('similar', options)
    ? phrase('This row was left out: it is very like your property {{reference}}.', { reference })
    : phrase(
        'This row is very like your property {{reference}}. To update that one instead, give the row its reference.',
        { reference },
      );
}

export const describeSameUnit = (reference: string | null): Message =>
  phrase(
    'This row updates your property {{reference}}: it has the same tower and unit, or the same permit and size.',
    { reference },
  );
