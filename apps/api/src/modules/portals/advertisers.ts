import { randomBytes } from 'node:crypto';
import { firmWhere, type Affiliated } from '@agent-panel/domain/core';
import { feedName, type ConnectionKind } from '@agent-panel/validation/portals';
import type { FastifyRequest } from 'fastify';
import { sql, type Selectable } from 'kysely';
import { newToken } from '../../platform/access/link-tokens';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { siteUrl } from '../../platform/mail/mail-settings';
import type { Condition } from '../../platform/search/filter-to-sql';
import { requireFirm } from '../agencies';
import type { PortalAccountsTable } from './portal-tables';

/** The account under whose name the caller's listings go out: their firm's, or else their own. */
export const advertiserOf = (caller: Affiliated): number =>
  firmWhere(caller, 'see-firm-stock') ?? caller.id;

/** The same, for a caller who may see its addresses and change its keys. */
export const requireKeyHolder = (caller: Affiliated): number =>
  advertiserOf(caller) === caller.id ? caller.id : requireFirm(caller, 'manage-firm');

export const advertisedBy = (ownerId: number): Condition =>
  sql`(listings."agencyId" = ${ownerId} or (listings."agentId" = ${ownerId} and listings."agencyId" is null))`;

/** An advertiser gets its addresses when it first needs them. */
export async function openAccount(
  db: Db,
  ownerId: number,
): Promise<Selectable<PortalAccountsTable>> {
  const read = (from: Db) =>
    from.selectFrom('portalAccounts').selectAll().where('ownerId', '=', ownerId);
  return (
    (await read(db).executeTakeFirst()) ??
    atomically(db, async (trx) => {
      await trx
        .insertInto('portalAccounts')
        .values({ ownerId, hookId: randomBytes(12).toString('hex'), defaults: '[]' })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await trx
        .insertInto('portalFeeds')
        .values(feedName.options.map((feed) => ({ ownerId, feed, token: newToken(), revision: 0 })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return read(trx).executeTakeFirstOrThrow();
    })
  );
}

/** Runs `work` in a transaction. Those of one advertiser take turns, on any instance. */
export function withAdvertiser<Result>(
  db: Db,
  ownerId: number,
  work: (trx: Db) => Promise<Result>,
): Promise<Result> {
  return atomically(db, async (trx) => {
    await openAccount(trx, ownerId);
    await trx
      .updateTable('portalAccounts')
      .set({ ownerId })
      .where('ownerId', '=', ownerId)
      .execute();
    return work(trx);
  });
}

export const originOf = ({ server: { settings }, protocol, host }: FastifyRequest): string =>
  settings.PUBLIC_URL ? siteUrl(settings) : `${protocol}://${host}`;

export const hookUrl = (origin: string, hookId: string, kind: ConnectionKind): string =>
  `${origin}/api/portals/hooks/${hookId}/${kind}`;
