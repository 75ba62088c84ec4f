import type { Db } from '../../../platform/database/tables';
import { causeOf, type Problem } from '../adverts/problems';
import type { PortalPublicationsTable } from '../portal-tables';
import { timeIn } from '../times';

export type Publication = PortalPublicationsTable;

export async function readPublications(
  db: Db,
  ownerId: number,
  listingIds: number[],
): Promise<Map<number, Publication>> {
  const rows = await db
    .selectFrom('portalPublications')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .where('listingId', 'in', listingIds)
    .execute();
  return new Map(rows.map((row) => [row.listingId, row]));
}

export async function addPublications(
  trx: Db,
  ownerId: number,
  listingIds: number[],
): Promise<void> {
  if (listingIds.length === 0) return;
  await trx
    .insertInto('portalPublications')
    .values(
      listingIds.map((listingId) => ({
        ownerId,
        listingId,
        state: 'new',
        dueAt: timeIn(),
        wakes: 0,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Makes them due for a check. Says whether there were any. */
export async function wakePublications(
  trx: Db,
  ownerId: number,
  by: 'listingId' | 'remoteId' | 'placeKey',
  ids: (number | string)[],
): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('portalPublications')
    .set((eb) => ({ dueAt: timeIn(), wakes: eb('wakes', '+', 1) }))
    .where('ownerId', '=', ownerId)
    .where(by, 'in', ids)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export function nextDue(db: Db, ownerId: number): Promise<Publication | undefined> {
  return db
    .selectFrom('portalPublications')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .where('dueAt', '<=', timeIn())
    .orderBy('dueAt')
    .limit(1)
    .executeTakeFirst();
}

export const withProblem = (found: Problem | null): Pick<Publication, 'problem' | 'cause'> => ({
  problem: found && JSON.stringify(found),
  cause: found && causeOf(found),
});

/** Changes the stored row, and the one in hand. */
export async function changePublication(
  db: Db,
  publication: Publication,
  changes: Partial<Publication>,
): Promise<void> {
  const { ownerId, listingId } = Object.assign(publication, changes);
  await db
    .updateTable('portalPublications')
    .set(changes)
    .where((eb) => eb.and({ ownerId, listingId }))
    .execute();
}

/** Plans the next check or, with null, forgets the listing. One that was woken meanwhile stays due. */
export async function planNextCheck(
  db: Db,
  { ownerId, listingId, wakes }: Publication,
  afterMs: number | null,
): Promise<void> {
  const unwoken = { ownerId, listingId, wakes };
  await (afterMs === null
    ? db
        .deleteFrom('portalPublications')
        .where((eb) => eb.and(unwoken))
        .execute()
    : db
        .updateTable('portalPublications')
        .set({ dueAt: timeIn(afterMs) })
        .where((eb) => eb.and(unwoken))
        .execute());
}
