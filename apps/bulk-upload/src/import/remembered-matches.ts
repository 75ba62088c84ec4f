import { isNotesHeader, readOptions, type ReadOptions } from '@agent-panel/validation/import';

// A value for every row is a fact about one file: the next may be another tower's.
const match = readOptions.pick({ mapping: true, areaUnit: true });

function storageKey(agentId: number, columns: { name: string }[]): string {
  return `agent-panel.import-match.${agentId}.${JSON.stringify(columns.map(({ name }) => name).sort())}`;
}

/** Each file's remarks are published only by a choice that was made for that file. */
function withNotesPrivate(recalled: ReadOptions): ReadOptions {
  const { description, ...others } = recalled.mapping ?? {};
  if (!description || !isNotesHeader(description)) return recalled;
  return { ...recalled, mapping: { privateNotes: description, ...others } };
}

/** The match that this agent last sent a file with these headers by, in this browser. */
export function recallMatch(agentId: number, columns: { name: string }[]): ReadOptions | null {
  try {
    const stored = localStorage.getItem(storageKey(agentId, columns)) ?? '';
    return withNotesPrivate(match.parse(JSON.parse(stored)));
  } catch {
    return null;
  }
}

export function rememberMatch(
  agentId: number,
  columns: { name: string }[],
  options: ReadOptions,
): void {
  try {
    localStorage.setItem(storageKey(agentId, columns), JSON.stringify(match.parse(options)));
  } catch {
    // Storage is full or switched off. The next file gets suggestions instead.
  }
}
