import type { ListingStatusId } from '@agent-panel/domain/listings';

export type StoredValue = string | number | null;

/** By column. */
export type Changes = Record<string, [before: StoredValue, after: StoredValue]>;

/** An edit of an approved project or listing waits in these, beside what everyone else still sees. */
export interface RevisionColumns {
  /** JSON: the edit's value for each column that it sets. */
  revision: string | null;
  revisionStatusId: ListingStatusId | null;
}

export const revisionOf = <Row extends RevisionColumns>({ revision }: Row): Partial<Row> =>
  JSON.parse(revision ?? '{}') as Partial<Row>;

/** The columns that `after` sets to something else. One that is undefined is not set. */
export function changesBetween(before: object, after: object): Changes {
  const changes: Changes = {};
  for (const [name, value] of Object.entries(after) as [string, StoredValue | undefined][]) {
    const old = (before as Record<string, StoredValue>)[name] ?? null;
    if (value !== undefined && value !== old) changes[name] = [old, value];
  }
  return changes;
}

/** What approving the edit would change. */
export const revisionChanges = (row: RevisionColumns): Changes =>
  changesBetween(row, revisionOf(row));
