import type { QueueSources } from '@agent-panel/validation/listings';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { LAST_IMPORT } from './listing-filters';
import { reviewedListings } from './listing-queries';

const MAX_SOURCES = 200;

/** The agents and imports that the matching listings came from, those with the most first. */
export async function readQueueSources(
  db: Db,
  reviewer: Caller,
  search?: string,
): Promise<QueueSources> {
  const matches = reviewedListings(db, reviewer, search);
  const agents = await db
    .selectFrom(matches.select('listings.agentId').as('matches'))
    .innerJoin('accounts', 'accounts.id', 'matches.agentId')
    .select((eb) => ['accounts.id', 'accounts.name', eb.fn.countAll<number>().as('count')])
    .groupBy('accounts.id')
    .orderBy('count', 'desc')
    .orderBy('accounts.id')
    .limit(MAX_SOURCES)
    .execute();
  const imports = await db
    .selectFrom(matches.select(LAST_IMPORT.as('importId')).as('matches'))
    .innerJoin('imports', 'imports.id', 'matches.importId')
    .select(['imports.id', 'imports.agentId', 'imports.fileName', 'imports.importedAt'])
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .groupBy('imports.id')
    .orderBy('count', 'desc')
    .orderBy('imports.id', 'desc')
    .limit(MAX_SOURCES)
    .execute();
  return { agents, imports };
}
