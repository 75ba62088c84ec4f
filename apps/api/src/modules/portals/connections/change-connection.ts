import { randomBytes } from 'node:crypto';
import type { ConnectionInput, ConnectionKind } from '@agent-panel/validation/portals';
import { newToken } from '../../../platform/access/link-tokens';
import { flag, type Db } from '../../../platform/database/tables';
import { badField, notFound } from '../../../platform/http/http-error';
import { withAdvertiser } from '../advertisers';
import { applyDefaults } from '../adverts/default-ticks';
import { pullLeads } from '../leads/pull-leads';
import { updateAdverts } from '../sync-portals';
import { timeIn } from '../times';
import { resetActivities } from './activities';
import { findConnection, sealKeys, type Keys, type Site } from './connection-store';

function keysFor(kind: ConnectionKind, input: ConnectionInput, stored?: Keys | null): Keys {
  if (kind === 'website') return { apiKey: null, apiSecret: null, hookSecret: newToken() };
  const apiKey = input.apiKey ?? stored?.apiKey ?? null;
  const hookSecret = input.hookSecret ?? stored?.hookSecret ?? null;
  if (kind !== 'property-finder') {
    if (!apiKey && !hookSecret)
      throw badField('apiKey', 'Give the API key, the webhook secret or both.');
    return { apiKey, apiSecret: null, hookSecret };
  }
  const apiSecret = input.apiSecret ?? stored?.apiSecret;
  if (!apiKey) throw badField('apiKey', 'Give the API key and its secret.');
  if (!apiSecret) throw badField('apiSecret', 'Give the API key and its secret.');
  // Property Finder is told this one, and takes 32 characters at most.
  return { apiKey, apiSecret, hookSecret: hookSecret ?? randomBytes(16).toString('hex') };
}

/** Between the feed and the API. Ticks from before are no leave to spend credits. */
async function changeRoute(trx: Db, ownerId: number): Promise<void> {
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
  await updateAdverts.queue(trx, { ownerId });
}

/** Returns the keys that it now has. */
export function saveConnection(
  { db, settings }: Site,
  ownerId: number,
  kind: ConnectionKind,
  input: ConnectionInput,
): Promise<Keys> {
  return withAdvertiser(db, ownerId, async (trx) => {
    const stored = await findConnection({ db: trx }, ownerId, kind);
    const keys = keysFor(kind, input, stored?.keys);
    const publishes = flag(
      kind === 'property-finder' && (input.publishes ?? stored?.publishes === 1),
    );
    const licence = input.licence ?? stored?.licence ?? null;
    if (publishes && !licence)
      throw badField(
        'licence',
        'Publishing needs the licence number that your permits were issued to.',
      );
    if (publishes && !settings.PUBLIC_URL)
      throw badField(
        'publishes',
        'Property Finder fetches photos from this site, so PUBLIC_URL must be set on its server first.',
      );
    if (publishes !== (stored?.publishes ?? 0)) await changeRoute(trx, ownerId);

    const hasSameKeys = JSON.stringify(keys) === JSON.stringify(stored?.keys);
    const columns = {
      sealedKeys: sealKeys(trx, ownerId, kind, keys),
      pulls: flag(keys.apiKey !== null),
      publishes,
      licence,
      ...(!hasSameKeys && { subscribedUrl: null }),
    };
    const { id } = await trx
      .insertInto('portalConnections')
      .values({ ...columns, ownerId, kind, pulledUpTo: timeIn() })
      .onConflict((conflict) => conflict.columns(['ownerId', 'kind']).doUpdateSet(columns))
      .returning('id')
      .executeTakeFirstOrThrow();
    await resetActivities(trx, id);
    if (kind !== 'website' && keys.apiKey) await pullLeads.queue(trx, { ownerId, kind });
    return keys;
  });
}

export function removeConnection(db: Db, ownerId: number, kind: ConnectionKind): Promise<void> {
  return withAdvertiser(db, ownerId, async (trx) => {
    const { publishes } = await trx
      .deleteFrom('portalConnections')
      .where((eb) => eb.and({ ownerId, kind }))
      .returning('publishes')
      .executeTakeFirstOrThrow(() => notFound('Connection'));
    if (publishes) await changeRoute(trx, ownerId);
  });
}
