import type { PushSubscriptionInput } from '@agent-panel/validation/core';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Db } from '../../platform/database/tables';

/** A browser's address at its push service. It lasts as long as the sign-in that gave it. */
export interface PushSubscriptionsTable {
  sessionId: string;
  endpoint: string;
  p256dh: string;
  auth: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    pushSubscriptions: PushSubscriptionsTable;
    /** One row, made when first needed: the pair by which push services know this site. */
    pushKeys: VapidKeys & { id: number };
  }
}

export async function pushKeys(db: Db): Promise<VapidKeys> {
  const stored = db.selectFrom('pushKeys').select(['publicKey', 'privateKey']);
  const keys = await stored.executeTakeFirst();
  if (keys) return keys;
  await db
    .insertInto('pushKeys')
    .values({ id: 1, ...generateVAPIDKeys() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}

/** A browser that another account has signed in to stops getting the first one's. */
export function subscribe(
  db: Db,
  sessionId: string,
  { endpoint, keys }: PushSubscriptionInput,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await trx
      .deleteFrom('pushSubscriptions')
      .where((eb) => eb.or({ sessionId, endpoint }))
      .execute();
    await trx
      .insertInto('pushSubscriptions')
      .values({ sessionId, endpoint, ...keys })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export function subscriptionsOf(db: Db, accountId: number): Promise<{ sessionId: string }[]> {
  return db
    .selectFrom('pushSubscriptions')
    .innerJoin('sessions', 'sessions.id', 'sessionId')
    .select('sessionId')
    .where('accountId', '=', accountId)
    .where('expiresAt', '>', new Date().toISOString())
    .execute();
}
