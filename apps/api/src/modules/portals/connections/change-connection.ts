import { randomBytes } from 'node:crypto';
import type { ConnectionInput, ConnectionKind } from '@agent-panel/validation/portals';
import { newToken } from '../../../platform/access/link-tokens';
import { flag } from '../../../platform/database/tables';
import { badField } from '../../../platform/http/http-error';
import { withAdvertiser } from '../advertisers';
import { pullLeads } from '../leads/pull-leads';
import { updateAdverts } from '../sync-portals';
import { timeIn } from '../times';
import { resetActivities } from './activities';
import { changeRoute } from './close-connection';
import { findConnection, sealKeys, type Keys, type Site } from './connection-store';

const shortSecret = (): string => randomBytes(16).toString('hex');

function keysFor(kind: ConnectionKind, input: ConnectionInput, stored?: Keys | null): Keys {
  // Google takes a key of 50 characters at most.
  if (kind === 'google') return { apiKey: null, apiSecret: null, hookSecret: shortSecret() };
  if (kind === 'website') return { apiKey: null, apiSecret: null, hookSecret: newToken() };
  const apiKey = input.apiKey ?? stored?.apiKey ?? null;
  const hookSecret = input.hookSecret ?? stored?.hookSecret ?? null;
  if (kind === 'bayut' || kind === 'dubizzle') {
    if (!apiKey && !hookSecret)
      throw badField('apiKey', 'Give the API key, the webhook secret or both.');
    return { apiKey, apiSecret: null, hookSecret };
  }
  const apiSecret = input.apiSecret ?? stored?.apiSecret;
  if (!apiKey) throw badField('apiKey', 'Give the API key and its secret.');
  if (!apiSecret) throw badField('apiSecret', 'Give the API key and its secret.');
  // Property Finder is told this one, and takes 32 characters at most.
  return { apiKey, apiSecret, hookSecret: hookSecret ?? shortSecret() };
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
    const isNewRoute = publishes !== (stored?.publishes ?? 0) || stored?.isClosing === 1;
    if (isNewRoute) await changeRoute(trx, ownerId);
    if (isNewRoute) await updateAdverts.queue(trx, { ownerId });

    const hasSameKeys = JSON.stringify(keys) === JSON.stringify(stored?.keys);
    const columns = {
      sealedKeys: sealKeys(trx, ownerId, kind, keys),
      pulls: flag(keys.apiKey !== null),
      publishes,
      licence,
      isClosing: flag(false),
      ...((!hasSameKeys || isNewRoute) && { subscribedUrl: null, agentsReadAt: null }),
    };
    const { id } = await trx
      .insertInto('portalConnections')
      .values({ ...columns, ownerId, kind, pulledUpTo: timeIn() })
      .onConflict((conflict) => conflict.columns(['ownerId', 'kind']).doUpdateSet(columns))
      .returning('id')
      .executeTakeFirstOrThrow();
    await resetActivities(trx, id);
    if (keys.apiKey) await pullLeads.queue(trx, { ownerId, kind });
    return keys;
  });
}
