import { findArea } from './known-areas';
import { foldForSearch } from './search-text';

/** For a picker: whether each typed word is in one of an area's names, such as "JLT" or its Arabic one. */
export function areaMatches(areaId: number, text: string): boolean {
  const area = findArea(areaId);
  const names = foldForSearch(
    [area?.name, area?.arabicName, area?.shortForms, area?.emirate].join(' '),
  );
  return foldForSearch(text)
    .split(/[\s,،]+/)
    .every((word) => names.includes(word));
}
