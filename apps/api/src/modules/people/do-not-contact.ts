import { sql } from 'kysely';
import type { Condition } from '../../platform/search/filter-to-sql';

/** Whether the person whose id is in this column, if any, has not asked to be left alone. */
export const mayBeContacted = (column: string): Condition =>
  sql`not exists (select 1 from people where people.id = ${sql.ref(column)} and "doNotContact" = 1)`;
