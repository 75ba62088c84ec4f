import { foldForSearch, knownAreas, REFERENCE_LISTS, type Area } from '@agent-panel/domain/core';
import { OTHER_CATEGORY_NAMES } from './search-vocabulary';

export type NamedArea = Pick<Area, 'id' | 'name' | 'arabicName' | 'shortForms'>;

/** Folded, as an address would have them. */
export function spellingsOf({ name, arabicName, shortForms }: NamedArea): string[] {
  const names = [name.replace(/ \(.*\)$/, ''), arabicName, ...shortForms].map(foldForSearch);
  return [...new Set(names)].filter(Boolean);
}

/** "Al-Barsha" and "al barsha" are one name, and so are "مارينا" and "المارينا". */
export const areaKey = (folded: string): string =>
  folded.replace(/[-']/g, ' ').replace(/^ال/, '').replace(/ +/g, ' ');

function indexAreas(areas: readonly NamedArea[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (const area of areas) {
    // In Arabic, as in English, people say "Marina" for "Dubai Marina".
    const names = [foldForSearch(area.name), ...spellingsOf(area)];
    for (const key of new Set(
      [...names, ...names.map((name) => name.replace(/^دبي /, ''))].map(areaKey),
    ))
      index.set(key, [...(index.get(key) ?? []), area.id]);
  }
  return index;
}

const indexes = new WeakMap<readonly NamedArea[], Map<string, number[]>>();

/** Several, where emirates share a name. */
export function areasNamed(
  folded: string,
  areas: readonly NamedArea[] = knownAreas(),
): number[] | undefined {
  const index = indexes.get(areas) ?? indexAreas(areas);
  indexes.set(areas, index);
  return index.get(areaKey(folded));
}

let categories: RegExp | undefined;

/** One group for each category, in the order of their ids. */
function categoryPattern(): RegExp {
  const groups = REFERENCE_LISTS.propertyCategories.map(({ name }) => {
    const own = foldForSearch(name);
    return `(${own}s?|${OTHER_CATEGORY_NAMES[own.replaceAll(' ', '_')]?.source ?? own})`;
  });
  return new RegExp(`^(?:${groups.join('|')})$`);
}

export function categoryNamed(folded: string): number | undefined {
  return (categories ??= categoryPattern()).exec(folded)?.indexOf(folded, 1);
}
