import { useOnHide } from '@agent-panel/remote-kit';
import type { OwnListing } from '@agent-panel/validation/listings';
import { useCallback, useState } from 'react';
import { canChange } from '../firm/use-side';

export interface Selection {
  listings: OwnListing[];
  has(listing: OwnListing): boolean;
  set(listings: OwnListing[], isChosen: boolean): void;
  clear(): void;
}

/** It lasts across pages and searches. A chosen listing that is among `shown` is given as it is there. */
export function useSelection(shown: OwnListing[]): Selection {
  const [chosen, setChosen] = useState<ReadonlyMap<number, OwnListing>>(new Map());
  // Another section may delete one, which could then not be unticked.
  useOnHide(() => chosen.size > 0 && setChosen(new Map()));
  const set = useCallback<Selection['set']>(
    (listings, isChosen) =>
      setChosen((before) => {
        const after = new Map(before);
        for (const listing of listings) {
          if (isChosen && canChange(listing)) after.set(listing.id, listing);
          else after.delete(listing.id);
        }
        return after;
      }),
    [],
  );
  return {
    listings: [...chosen.values()].map(
      (listing) => shown.find(({ id }) => id === listing.id) ?? listing,
    ),
    has: ({ id }) => chosen.has(id),
    set,
    clear: () => setChosen(new Map()),
  };
}
