import { PostgresAdapter } from 'kysely';
import type { Db } from './tables';

export const isPostgres = (db: Db): boolean => db.getExecutor().adapter instanceof PostgresAdapter;
