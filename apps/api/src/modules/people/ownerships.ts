import { isSameName } from '@agent-panel/domain/core';
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { DAY_MS } from '../../platform/jobs/define-job';
import type { Condition } from '../../platform/search/filter-to-sql';
import { dropUnrecorded, followCorrection, type HeldRecord } from './follow-records';
import { isPlaceholder, personFor } from './match-person';
import { addressesIn, isNameless, keyOf, type Holder, type Mention } from './person-store';

/** An owner who is put back within this time was replaced by mistake, and keeps their history. */
const MISTAKE_MS = 30 * DAY_MS;

export interface OwnerChange extends Holder {
  listingId: number;
  before: Mention | null;
  after: Mention | null;
}

/** A change that keeps their name or phone corrects one owner, as does one that keeps their own email and replaces no phone. */
export function isSameOwner(before: Mention, after: Mention): boolean {
  const [had, has] = [addressesIn(before).map(keyOf), addressesIn(after).map(keyOf)];
  const keepsAddress = has.some((key) => had.includes(key));
  if (isNameless(before.name) || isNameless(after.name))
    return keepsAddress || had.length === 0 || has.length === 0;
  if (isSameName(before.name, after.name)) return true;
  if (before.phone && after.phone) return before.phone === after.phone;
  return keepsAddress && !isPlaceholder(after.email);
}

/** Call it once a listing's private details name another owner, or the same one differently. */
export async function followOwner(
  trx: Db,
  { listingId, before, after, ...holder }: OwnerChange,
): Promise<void> {
  const history = await trx
    .selectFrom('ownerships')
    .selectAll()
    .where('listingId', '=', listingId)
    .orderBy('id', 'desc')
    .limit(2)
    .execute();
  const present = history.find(({ until }) => until === null);
  const previous = history.find(({ until }) => until !== null);
  const change = (id: number, columns: { personId?: number | null; until?: string | null }) =>
    trx.updateTable('ownerships').set(columns).where('id', '=', id).execute();

  if (present && before && after && isSameOwner(before, after))
    return void (await change(present.id, {
      personId: await followCorrection(trx, { ...holder, ...present }, before, after),
    }));

  const now = new Date();
  const personId = after && (await personFor(trx, holder, after));
  if (
    personId !== null &&
    previous?.personId === personId &&
    now.getTime() - Date.parse(previous.until ?? '') < MISTAKE_MS
  ) {
    await trx
      .deleteFrom('ownerships')
      .where('id', '=', present?.id ?? 0)
      .execute();
    await change(previous.id, { until: null });
    return dropUnrecorded(trx, [present?.personId ?? null]);
  }
  if (present) await change(present.id, { until: now.toISOString() });
  const since = present ? now.toISOString() : (previous?.until ?? '');
  if (after) await trx.insertInto('ownerships').values({ listingId, personId, since }).execute();
}

/** For an undo: these listings have never had an owner. */
export async function forgetOwners(trx: Db, listings: Expression<SqlBool>): Promise<void> {
  const forgotten = await trx
    .deleteFrom('ownerships')
    .where('listingId', 'in', trx.selectFrom('listings').select('id').where(listings))
    .returning('personId')
    .execute();
  await dropUnrecorded(
    trx,
    forgotten.map(({ personId }) => personId),
  );
}

export function ownersOf(db: Db, listings: Expression<SqlBool>): Promise<HeldRecord[]> {
  return db
    .selectFrom('ownerships')
    .innerJoin('listings as owned', 'owned.id', 'listingId')
    .select(['personId', 'agentId'])
    .where('until', 'is', null)
    .where('listingId', 'in', db.selectFrom('listings').select('id').where(listings))
    .execute();
}

/** When the last owner's time ended. Empty if the listing has had no other. */
export async function ownerSince(db: Db, listingId: number): Promise<string> {
  const { since } = await db
    .selectFrom('ownerships')
    .select((eb) => eb.fn.max('until').as('since'))
    .where('listingId', '=', listingId)
    .executeTakeFirstOrThrow();
  return since ?? '';
}

/** Whether a row of this table, by its `listingId` and `createdAt`, is from a time when one of these people owned the listing. */
export function isFromTheirTime(table: string, personIds: number[]): Condition {
  const column = (name: string): RawBuilder<unknown> => sql.ref(`${table}.${name}`);
  const theirs = sql`from ownerships where ownerships."personId" in (${sql.join([0, ...personIds])})`;
  return sql`(${column('listingId')} in (select ownerships."listingId" ${theirs}) and exists (
    select 1 ${theirs} and ownerships."listingId" = ${column('listingId')}
      and since <= ${column('createdAt')} and (until is null or until > ${column('createdAt')})))`;
}
