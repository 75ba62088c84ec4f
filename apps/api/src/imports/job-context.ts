import type { Db } from '../database/tables';

export interface JobContext {
  /** The worker's own connection. */
  db: Db;
  /** Resolves once the server's other writes are being held back. A job calls it before it writes. */
  takeWriteTurn(): Promise<void>;
}
