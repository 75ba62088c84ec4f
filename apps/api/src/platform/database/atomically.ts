import type { Db } from './tables';

/** Runs `work` in the caller's transaction, or in a new one if the caller has none. */
export function atomically<Result>(db: Db, work: (trx: Db) => Promise<Result>): Promise<Result> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}
