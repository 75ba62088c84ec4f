import { permitProblem, type PermitProblem } from '@agent-panel/domain/listings';
import type { Db } from '../../platform/database/tables';
import { takeSiteTurn } from '../../platform/database/take-turn';
import { HttpError } from '../../platform/http/http-error';
import { isLive } from './listing-visibility';
import type { ListingRow } from './listings-table';
import { withPendingEdit } from './pending-edits';

const REFUSALS: Record<PermitProblem, string> = {
  missing: 'This site approves no property without an advertising permit.',
  expired: 'This site approves no property whose permit has expired.',
  shared: 'This site approves no property whose permit is used by another live listing.',
};

/** For each of these listings that has one, by id: another live listing with its permit number. */
export async function findSharedPermits(db: Db, rows: ListingRow[]): Promise<Map<number, number>> {
  const ids = rows.flatMap(({ id, searchPermit }) => (searchPermit ? id : []));
  if (ids.length === 0) return new Map();
  // The first other holder is enough, however many thousands share a filler such as 00000.
  const pairs = await db
    .selectFrom('listings as own')
    .select((eb) => [
      'own.id',
      eb
        .selectFrom('listings')
        .select('listings.id')
        .whereRef('listings.searchPermit', '=', 'own.searchPermit')
        .whereRef('listings.id', '!=', 'own.id')
        .where(isLive('rows'))
        .orderBy('listings.id')
        .limit(1)
        .as('other'),
    ])
    .where('own.id', 'in', ids)
    .execute();
  return new Map(pairs.flatMap(({ id, other }) => (other === null ? [] : [[id, other] as const])));
}

/** The other live listing that has the permit number of this one as it was last sent, if any has. */
export async function findPermitHolder(db: Db, listing: ListingRow): Promise<number | undefined> {
  const { searchPermit } = withPendingEdit(listing);
  if (!searchPermit) return undefined;
  const holder = await db
    .selectFrom('listings')
    .select('id')
    .where('searchPermit', '=', searchPermit)
    .where('id', '!=', listing.id)
    .where(isLive('rows'))
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return holder?.id;
}

/** Call it in the approval's transaction. Approvals take turns, or two with one permit could both pass. */
export async function requirePermit(trx: Db, listing: ListingRow): Promise<void> {
  await takeSiteTurn(trx);
  const permitSharedWith = await findPermitHolder(trx, listing);
  const problem = permitProblem({ ...withPendingEdit(listing), permitSharedWith }, new Date());
  if (problem) throw new HttpError(409, REFUSALS[problem]).withCode('permit-required');
}
