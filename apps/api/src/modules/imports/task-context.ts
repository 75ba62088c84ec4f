import type { Db } from '../../platform/database/tables';

export interface TaskContext {
  /** The worker's own connection. */
  db: Db;
  /** Resolves once the server's other writes are being held back. A task calls it before it writes. */
  takeWriteTurn(): Promise<void>;
}
