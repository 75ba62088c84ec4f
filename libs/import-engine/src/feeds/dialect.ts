import { XmlElement } from '@rgrove/parse-xml';
import { isPlaceholder, unambiguous } from '../cell-text';
import type { StoredColumn } from '../columns';

/** One listing of a feed, as the cells that a spreadsheet of it would have. */
export type FeedCells = Partial<Record<StoredColumn | 'emirate' | 'agentEmail', string>>;

export interface Dialect {
  name: string;
  /** In lower case, as are all names of elements here: feeds disagree on it. */
  root: string;
  item: string;
  read(item: XmlElement): FeedCells;
  /** Whether the feed says that the listing has left the portal. */
  isRemoved?(item: XmlElement): boolean;
}

export const childrenNamed = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && child.name.toLowerCase() === name,
  );

/** The filled texts at a path such as `images/image`. */
export function textsAt(item: XmlElement, path: string): string[] {
  return path
    .split('/')
    .reduce((found, name) => found.flatMap((each) => childrenNamed(each, name)), [item])
    .map(({ text }) => text.trim())
    .filter((text) => text !== '' && !isPlaceholder(text));
}

/** The first filled text at any of the paths. */
export const textAt = (item: XmlElement, ...paths: string[]): string =>
  paths.flatMap((path) => textsAt(item, path))[0] ?? '';

/** A feed's point is always a decimal point. Any other text is left to the cell's reader. */
export const plainNumber = (text: string): string =>
  /^\d+(\.\d+)?$/.test(text) ? unambiguous(Number(text)) : text;

/** CRMs fill a field that they have nothing for with zeros. */
export const unlessZeros = (text: string): string => (/^[0.:\s-]*$/.test(text) ? '' : text);

/** The UAE's longitudes are all greater than its latitudes, and feeds give the two in either order. */
export function position(...given: string[]): Pick<FeedCells, 'latitude' | 'longitude'> {
  const [latitude, longitude] = given.map(unlessZeros).sort((a, b) => Number(a) - Number(b));
  return { latitude, longitude };
}
