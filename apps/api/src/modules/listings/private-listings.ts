import type { Affiliated } from '@agent-panel/domain/core';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { listingRows } from './listing-queries';
import { privateDetailsSeenBy } from './listing-visibility';
import type { ListingRow } from './listings-table';

export function findPrivateListing(db: Db, caller: Affiliated, id: number): Promise<ListingRow> {
  return listingRows(db)
    .where('listings.id', '=', id)
    .where(privateDetailsSeenBy(caller))
    .executeTakeFirstOrThrow(() => notFound('Property'));
}
