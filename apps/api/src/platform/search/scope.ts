import { sql } from 'kysely';
import type { Condition } from './filter-to-sql';

/** The rows that someone may read: their own and, unless `firms` is null, their firm's. */
export interface Scope {
  own: Condition;
  firms: Condition | null;
}

export const inScope = ({ own, firms }: Scope): Condition =>
  firms ? sql`(${firms} or ${own})` : own;

/**
 * The same rows, in parts that share none. Each part has an index that counts it and gives it in
 * order, which their "or" has not.
 */
export const partsOf = ({ own, firms }: Scope): Condition[] =>
  firms ? [firms, sql`(${own} and (${firms}) is not true)`] : [own];
