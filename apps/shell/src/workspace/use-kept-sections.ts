import { useCallback, useState } from 'react';
import { canHide } from '../host/leave-guard';
import { queryString } from '../host/sections';

export interface Kept {
  id: string;
  /** Its last query string. */
  search: string;
  /** A section that was ended and opened again has another. */
  key: number;
}

/** The query string that opens a section as it was left. */
export const lastSearchOf = (id: string, kept: Kept[]): string =>
  kept.find((each) => each.id === id)?.search ?? queryString({ section: id });

interface State {
  shownId?: string;
  sections: Kept[];
  lastKey: number;
}

/** The user has agreed to whatever is lost here: the leave guard asks by the same rules. */
function showing({ shownId, sections, lastKey }: State, id: string, search: string): State {
  const isSwitch = shownId !== id;
  const staying = sections.filter((kept) => {
    if (!isSwitch) return true;
    if (kept.id === shownId) return canHide(kept.id);
    // A link that asks for something else in a section opens it afresh.
    return kept.id !== id || kept.search === search;
  });
  if (!staying.some((kept) => kept.id === id))
    return {
      shownId: id,
      sections: [...staying, { id, search, key: lastKey + 1 }],
      lastKey: lastKey + 1,
    };
  const updated = staying.map((kept) => (kept.id === id ? { ...kept, search } : kept));
  return { shownId: id, sections: updated, lastKey };
}

/** The sections that have been visited since the sign-in, and the way to change a hidden one's query string. */
export function useKeptSections(
  id: string,
  search: string,
): [Kept[], (id: string, change: (search: string) => string) => void] {
  const [state, setState] = useState<State>({ sections: [], lastKey: 0 });
  const isCurrent =
    state.shownId === id && state.sections.some((kept) => kept.id === id && kept.search === search);
  if (!isCurrent) setState(showing(state, id, search));

  const changeHidden = useCallback(
    (hiddenId: string, change: (search: string) => string) =>
      setState((now) => ({
        ...now,
        sections: now.sections.map((kept) =>
          kept.id === hiddenId ? { ...kept, search: change(kept.search) } : kept,
        ),
      })),
    [],
  );
  return [state.sections, changeHidden];
}
