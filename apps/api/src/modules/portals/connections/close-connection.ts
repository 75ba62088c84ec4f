import type { ConnectionKind } from '@agent-panel/validation/portals';
import type { Db } from '../../../platform/database/tables';
import { notFound } from '../../../platform/http/http-error';
import { withAdvertiser } from '../advertisers';
import { applyDefaults } from '../adverts/default-ticks';
import { timeIn } from '../times';

/** Between the feed and the API. Ticks from before are no leave to spend credits. */
export async function changeRoute(trx: Db, ownerId: number): Promise<void> {
  await applyDefaults(trx, ownerId);
  // What may be at the portal is remembered, so that it can be taken down once publishing is on again.
  await trx
    .deleteFrom('portalPublications')
    .where('ownerId', '=', ownerId)
    .where('remoteId', 'is', null)
    .where('reference', 'is', null)
    .execute();
  await trx
    .updateTable('portalPublications')
    .set({ dueAt: timeIn() })
    .where('ownerId', '=', ownerId)
    .execute();
  await trx
    .updateTable('portalTicks')
    .set({ freshUntil: '', mayPublish: 0 })
    .where('ownerId', '=', ownerId)
    .execute();
}

/** With `takeDown`, it keeps its keys until its adverts are off the portal. */
export function removeConnection(
  db: Db,
  ownerId: number,
  kind: ConnectionKind,
  takeDown = false,
): Promise<void> {
  return withAdvertiser(db, ownerId, async (trx) => {
    const { id, publishes } = await trx
      .selectFrom('portalConnections')
      .select(['id', 'publishes'])
      .where((eb) => eb.and({ ownerId, kind }))
      .executeTakeFirstOrThrow(() => notFound('Connection'));
    const isClosing =
      takeDown && kind === 'property-finder' && (await hasPublications(trx, ownerId));
    if (publishes || isClosing) await changeRoute(trx, ownerId);
    if (isClosing) {
      const closing = { isClosing: 1, publishes: 1, pulls: 0 } as const;
      await trx.updateTable('portalConnections').set(closing).where('id', '=', id).execute();
    } else await trx.deleteFrom('portalConnections').where('id', '=', id).execute();
  });
}

/** Whether anything of the advertiser's may be at the portal. */
export async function hasPublications(db: Db, ownerId: number): Promise<boolean> {
  const sent = db
    .selectFrom('portalPublications')
    .select('listingId')
    .where('ownerId', '=', ownerId)
    .where((eb) => eb('remoteId', 'is not', null).or('reference', 'is not', null));
  return (await sent.limit(1).executeTakeFirst()) !== undefined;
}

export function finishClosing(db: Db, ownerId: number): Promise<void> {
  return withAdvertiser(db, ownerId, async (trx) => {
    if (await hasPublications(trx, ownerId)) return;
    const closed = await trx
      .deleteFrom('portalConnections')
      .where((eb) => eb.and({ ownerId, isClosing: 1 }))
      .returning('id')
      .executeTakeFirst();
    if (closed) await changeRoute(trx, ownerId);
  });
}
