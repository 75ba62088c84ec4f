import { writeListings, type ListingValues } from '@agent-panel/validation/import';
import type { Db } from '../database/tables';
import type { JobContext } from './job-context';
import { listingValues } from './listing-values';

export async function ownListings(db: Db, agentId: number): Promise<ListingValues[]> {
  const rows = await db
    .selectFrom('listings')
    .selectAll()
    .where('agentId', '=', agentId)
    .orderBy('id')
    .execute();
  return rows.map(listingValues);
}

export async function exportListings(
  { db }: JobContext,
  { agentId, format }: { agentId: number; format: 'csv' | 'json' },
): Promise<string> {
  const listings = await ownListings(db, agentId);
  return format === 'csv'
    ? writeListings(listings)
    : JSON.stringify(listings, (_name, value: unknown) => value ?? undefined);
}
