import { sql } from 'kysely';
import type { Db } from './tables';

export const UNREACHABLE = 'The database is not reachable. Please try again.';

export function isReachable(db: Db): Promise<boolean> {
  return sql`select 1`.execute(db).then(
    () => true,
    () => false,
  );
}
