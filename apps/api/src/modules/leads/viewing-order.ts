import { USUAL_VIEWING_MINUTES } from '@agent-panel/domain/leads';
import { sql, type RawBuilder } from 'kysely';

/** Sorts viewings that are over after the others. One that began a moment ago may be under way. */
export function comingFirst(): RawBuilder<number> {
  const since = new Date(Date.now() - USUAL_VIEWING_MINUTES * 60_000).toISOString();
  return sql`case when "startsAt" < ${since} then 1 else 0 end`;
}
