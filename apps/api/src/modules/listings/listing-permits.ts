import { permitProblem, type PermitProblem } from '@agent-panel/domain/listings';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { asFlag, isLive } from './listing-visibility';
import type { ListingRow } from './listings-table';

const REFUSALS: Record<PermitProblem, string> = {
  missing: 'This site approves no property without an advertising permit.',
  expired: 'This site approves no property whose permit has expired.',
  shared: 'This site approves no property whose permit is used by another live listing.',
};

/** For each of these listings that has one, by id: another live listing with its permit number. */
export async function findSharedPermits(db: Db, rows: ListingRow[]): Promise<Map<number, number>> {
  const numbers = rows.flatMap(({ searchPermit }) => searchPermit ?? []);
  if (numbers.length === 0) return new Map();
  const holders = await db
    .selectFrom('listings')
    .select((eb) => ['searchPermit', eb.fn.min('id').as('first'), eb.fn.max('id').as('last')])
    .where('searchPermit', 'in', numbers)
    // As a flag, or SQLite would walk every live listing in place of these few numbers.
    .where(asFlag(isLive()), '=', 1)
    .groupBy('searchPermit')
    .execute();

  return new Map(
    rows.flatMap(({ id, searchPermit }) => {
      const holder = holders.find((candidate) => candidate.searchPermit === searchPermit);
      const other = [holder?.first, holder?.last].find((holderId) => holderId !== id);
      return other === undefined ? [] : [[id, other] as const];
    }),
  );
}

export async function requirePermit(db: Db, listing: ListingRow): Promise<void> {
  const permitSharedWith = (await findSharedPermits(db, [listing])).get(listing.id);
  const problem = permitProblem({ ...listing, permitSharedWith }, new Date());
  if (problem) throw new HttpError(409, REFUSALS[problem]).withCode('permit-required');
}
