import XmlBuilder from 'fast-xml-builder';
import type { OutgoingAdvert } from '../adverts/outgoing-advert';
import type { PortalAdvertsTable } from '../portal-tables';

export interface FeedFormat {
  /** Whether a removed advert stays for a while, marked as such. */
  marksRemovals: boolean;
  open(feed: { listings: number; changedAt: string }): string;
  item(advert: OutgoingAdvert, sent: PortalAdvertsTable): object;
  close: string;
}

/** XML has no way to write these, not even as entities. */
const UNWRITABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

export const writable = (text: string): string => text.replace(UNWRITABLE, ' ');

const builder = new XmlBuilder({ ignoreAttributes: false });

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export const toXml = (element: object): string => `${writable(builder.build(element))}\n`;

/** What is not known is left out, and not written as an empty element. */
export function known(fields: Record<string, unknown>): Record<string, unknown> {
  const kept: Record<string, unknown> = {};
  for (const name in fields)
    if (fields[name] != null && fields[name] !== false && fields[name] !== '')
      kept[name] = fields[name];
  return kept;
}

/** A count above a portal's highest is written as `7+`. */
export const upTo = (highest: number, count: number | null): string | number | null =>
  count !== null && count > highest ? `${highest}+` : count;
