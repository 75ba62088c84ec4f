import type { Caller } from '../platform/access/caller';
import type { Db } from '../platform/database/tables';
import type { DemoAccount } from './demo-accounts';

/** What each part of the demo is seeded with. */
export interface DemoSite {
  /** The transaction that the whole demo is written in. */
  db: Db;
  accounts: Record<DemoAccount, Caller>;
  /** Stores an SVG drawing as an upload, once, and returns its URL. */
  picture(svg: string): Promise<string>;
}
