import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { decodeHTML } from 'entities/decode';
import { isPlaceholder, unambiguous } from '../cell-text';
import type { StoredColumn } from '../columns';
import { readCategory } from '../read-reference';
import type { SideColumn } from '../side-columns';

/** One listing of a feed, as the cells that a spreadsheet of it would have. */
export type FeedCells = Partial<Record<StoredColumn | SideColumn, string>>;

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

/** Some CRMs write a description's tags into the feed unescaped. */
const markupOf = ({ children }: XmlElement): string =>
  children
    .map((child) => {
      if (child instanceof XmlElement) return `<${child.name}>${markupOf(child)}</${child.name}>`;
      return child instanceof XmlText ? child.text : '';
    })
    .join('');

/** Goyzer escapes its own CDATA sections. */
const ESCAPED_CDATA = /^<!\[CDATA\[(.*)\]\]>$/s;

/** The filled texts at a path such as `images/image`. */
export function textsAt(
  item: XmlElement,
  path: string,
  textOf = ({ text }: XmlElement): string => text,
): string[] {
  return path
    .split('/')
    .reduce((found, name) => found.flatMap((each) => childrenNamed(each, name)), [item])
    .map((element) => textOf(element).trim().replace(ESCAPED_CDATA, '$1').trim())
    .filter((text) => text !== '' && !isPlaceholder(text));
}

/** A description with paragraphs or line breaks in HTML gives its words and lines. Any other is text as it stands. */
export function proseAt(item: XmlElement, path: string): string {
  const [text = ''] = textsAt(item, path, markupOf);
  if (!/<br ?\/?>|<\/(p|div|li)>/i.test(text)) return textAt(item, path);
  const lines = text
    .replace(/\s+/g, ' ')
    .replace(/<(br|\/div|\/li)\b[^<>]*>/gi, '\n')
    .replace(/<\/?(p|ul|ol|h\d)\b[^<>]*>/gi, '\n\n')
    .replace(/<li\b[^<>]*>/gi, '• ')
    .replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeHTML(lines)
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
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

const OFFERINGS: Record<string, { use: string; deal: string }> = {
  RS: { use: 'Residential', deal: 'Sale' },
  RR: { use: 'Residential', deal: 'Rent' },
  CS: { use: 'Commercial', deal: 'Sale' },
  CR: { use: 'Commercial', deal: 'Rent' },
};

/** A code such as CR says the deal, and whether a villa or a floor is a home or a workplace. */
export function offering(code: string, type: string): FeedCells {
  const { use, deal = code } = OFFERINGS[code.toUpperCase()] ?? {};
  const withUse = `${use} ${type}`;
  return { saleTypeId: deal, propertyTypeId: use && readCategory(withUse) ? withUse : type || use };
}
