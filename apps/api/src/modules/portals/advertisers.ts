import { randomBytes } from 'node:crypto';
import { firmOf, type Affiliated } from '@agent-panel/domain/core';
import { feedName, type ConnectionKind, type FeedName } from '@agent-panel/validation/portals';
import type { FastifyRequest } from 'fastify';
import { sql, type Selectable } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { defineLink, type LinkKind } from '../../platform/links/secret-links';
import { siteUrl } from '../../platform/mail/mail-settings';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { PortalAccountsTable } from './portal-tables';

/** The account under whose name the caller's listings go out: their firm's, or else their own. */
export const advertiserOf = (caller: Affiliated): number => firmOf(caller) ?? caller.id;

export const advertisedBy = (ownerId: number): Condition =>
  sql`(listings."agencyId" = ${ownerId} or (listings."agentId" = ${ownerId} and listings."agencyId" is null))`;

export const feedLink = (feed: FeedName): LinkKind =>
  defineLink(`feed/${feed}`, { isShownAgain: true });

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
      const added = await trx
        .insertInto('portalFeeds')
        .values(feedName.options.map((feed) => ({ ownerId, feed, revision: 0 })))
        .onConflict((conflict) => conflict.doNothing())
        .returning('feed')
        .execute();
      for (const { feed } of added) await feedLink(feed).issue(trx, ownerId);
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
