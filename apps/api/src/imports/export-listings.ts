import { writeListings } from '@agent-panel/validation/import';
import type { JobContext } from './job-context';
import { listingValues } from './listing-values';

export async function exportListings(
  { db }: JobContext,
  { agentId }: { agentId: number },
): Promise<string> {
  const rows = await db
    .selectFrom('listings')
    .selectAll()
    .where('agentId', '=', agentId)
    .orderBy('id')
    .execute();
  return writeListings(rows.map(listingValues));
}
