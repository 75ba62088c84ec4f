import { phrase, type Message } from '@agent-panel/domain/core';
import type { ReleaseManifest } from '@agent-panel/validation/core';

type Claims = Pick<ReleaseManifest, 'name' | 'sections' | 'pages' | 'slots'>;

/** Any number of remotes fill these at once. */
const SHARED_SLOTS = ['today', 'search'];

const segmentsOf = (path: string): string[] => path.toLowerCase().split('/').filter(Boolean);

/** Whether one address could match both of these React Router paths. */
export function pathsOverlap(onePath: string, otherPath: string): boolean {
  const [one, other] = [segmentsOf(onePath), segmentsOf(otherPath)];
  // Each pair is how far an address has got in both. A set grows while it is read, and holds a pair once.
  const reached = new Set(['0 0']);
  for (const pair of reached) {
    const [inOne = 0, inOther = 0] = pair.split(' ').map(Number);
    const [mine, theirs] = [one[inOne], other[inOther]];
    if (mine === '*' || theirs === '*' || (!mine && !theirs)) return true;
    if (mine?.endsWith('?')) reached.add(`${inOne + 1} ${inOther}`);
    if (theirs?.endsWith('?')) reached.add(`${inOne} ${inOther + 1}`);
    if (!mine || !theirs) continue;
    const isParameter = mine.startsWith(':') || theirs.startsWith(':');
    if (isParameter || mine.replace(/\?$/, '') === theirs.replace(/\?$/, ''))
      reached.add(`${inOne + 1} ${inOther + 1}`);
  }
  return false;
}

/** The first section, page or single slot of `wanted` that another remote holds, or null. */
export function findClash(wanted: Claims, held: Claims[]): Message | null {
  for (const { name, sections, pages, slots } of held) {
    if (name === wanted.name) continue;
    const section = sections.find(({ id }) => wanted.sections.some((own) => own.id === id));
    if (section) return phrase('The section {{id}} belongs to {{name}}.', { id: section.id, name });

    const page = pages.find(({ path }) => wanted.pages.some((own) => pathsOverlap(own.path, path)));
    if (page) return phrase('The page {{path}} belongs to {{name}}.', { path: page.path, name });

    const slot = slots.find((id) => wanted.slots.includes(id) && !SHARED_SLOTS.includes(id));
    if (slot) return phrase('The slot {{slot}} is filled by {{name}}.', { slot, name });
  }
  return null;
}
