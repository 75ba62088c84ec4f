import { foldForSearch } from '@agent-panel/domain/core';
import { CellFault } from '@agent-panel/validation/core';
import type { ImportProject } from './columns';
import type { ReadOptions, WantedListings } from './import-schemas';
import type { OwnListing } from './own-listings';
import { readCode } from './read-advert';
import { readListings, type Reading } from './read-listings';
import { createRowCells } from './row-cells';
import { readStamp } from './row-keys';
import type { Table } from './table';

export type FindListings = (wanted: WantedListings) => Promise<OwnListing[]>;
export type PortfolioReader = (
  table: Table,
  options: ReadOptions,
  projects: ImportProject[],
) => Promise<Reading>;

function namedIn(table: Table, options: ReadOptions): WantedListings {
  const { cellOf } = createRowCells(table, options);
  const cells = table.rows.flatMap((row) => cellOf(row, 'reference') || []);
  const codes = cells
    .map(readCode)
    .flatMap((code) => (code instanceof CellFault ? [] : (code ?? [])));
  return {
    fileKeys: [table.key],
    references: [...cells, ...codes].map(foldForSearch),
    ids: table.rows.flatMap((row) => readStamp(row.cells[table.stampIndex] ?? '')?.listingId ?? []),
  };
}

/**
 * Reads files as `readListings` does against the agent's whole portfolio, but fetches only the listings
 * that a file can concern, and each once: those that it names, then those that its other rows resemble.
 */
export function createPortfolioReader(agentId: number, find: FindListings): PortfolioReader {
  const asked = new Set<string>();
  const fetched = new Map<unknown, OwnListing>();

  /** Resolves to whether it brought a listing that was not known. */
  async function learn(wanted: WantedListings): Promise<boolean> {
    const unasked = Object.entries(wanted)
      .map(
        ([kind, keys]) =>
          [
            kind,
            [...new Set<string | number>(keys)].filter((key) => !asked.has(kind + key)),
          ] as const,
      )
      .filter(([, keys]) => keys.length > 0);
    if (unasked.length === 0) return false;

    const found = await find(Object.fromEntries(unasked));
    const known = fetched.size;
    for (const listing of found) fetched.set(listing.id ?? listing.reference, listing);
    for (const [kind, keys] of unasked) for (const key of keys) asked.add(kind + key);
    return fetched.size > known;
  }

  return async (table, options, projects) => {
    function read(): Reading {
      const own = [...fetched.values()].sort((a, b) => (a.id ?? 0) - (b.id ?? 0));
      return readListings(table, options, projects, own, agentId);
    }

    await learn(namedIn(table, options));
    let reading = read();
    while (await learn({ likenesses: reading.likenesses() })) reading = read();
    return reading;
  };
}
