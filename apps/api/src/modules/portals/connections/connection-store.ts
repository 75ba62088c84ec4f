import type { ConnectionKind } from '@agent-panel/validation/portals';
import type { Selectable } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { seal, unseal } from '../../../platform/secrets/sealing';
import type { Settings } from '../../../platform/settings/settings';
import type { PortalConnectionsTable } from '../portal-tables';

export interface Site {
  db: Db;
  settings: Settings;
}

export interface Keys {
  apiKey: string | null;
  apiSecret: string | null;
  hookSecret: string | null;
}

export interface Connection extends Selectable<PortalConnectionsTable> {
  /** Null if they cannot be decrypted. */
  keys: Keys | null;
}

export const LOST_KEYS = 'The stored keys can no longer be read. Enter them again.';

const purposeOf = (ownerId: number, kind: ConnectionKind): string => `portal/${ownerId}/${kind}`;

export const sealKeys = (
  settings: Settings,
  ownerId: number,
  kind: ConnectionKind,
  keys: Keys,
): string => seal(settings, purposeOf(ownerId, kind), JSON.stringify(keys));

export async function findConnection(
  { db, settings }: Site,
  ownerId: number,
  kind: ConnectionKind,
): Promise<Connection | undefined> {
  const row = await db
    .selectFrom('portalConnections')
    .selectAll()
    .where((eb) => eb.and({ ownerId, kind }))
    .executeTakeFirst();
  if (!row) return undefined;
  const opened = unseal(settings, purposeOf(ownerId, kind), row.sealedKeys);
  return { ...row, keys: opened === null ? null : (JSON.parse(opened) as Keys) };
}
