import type { ConnectionKind } from '@agent-panel/validation/portals';
import type { Selectable } from 'kysely';
import { secretsOf } from '../../../platform/database/secrets/key-ring';
import type { Db } from '../../../platform/database/tables';
import type { Sealed } from '../../../platform/database/secrets/lost-key';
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

export const sealKeys = (db: Db, ownerId: number, kind: ConnectionKind, keys: Keys): string =>
  secretsOf(db).seal(purposeOf(ownerId, kind), JSON.stringify(keys));

export async function findConnection(
  { db }: Pick<Site, 'db'>,
  ownerId: number,
  kind: ConnectionKind,
): Promise<Connection | undefined> {
  const row = await db
    .selectFrom('portalConnections')
    .selectAll()
    .where((eb) => eb.and({ ownerId, kind }))
    .executeTakeFirst();
  if (!row) return undefined;
  const opened = secretsOf(db).unseal(purposeOf(ownerId, kind), row.sealedKeys);
  return { ...row, keys: opened === null ? null : (JSON.parse(opened) as Keys) };
}

const SAMPLED_KEYS = 20;

export async function someSealedKeys(db: Db): Promise<Sealed[]> {
  const rows = await db
    .selectFrom('portalConnections')
    .select(['ownerId', 'kind', 'sealedKeys'])
    .orderBy('id')
    .limit(SAMPLED_KEYS)
    .execute();
  return rows.map((row) => ({ purpose: purposeOf(row.ownerId, row.kind), sealed: row.sealedKeys }));
}
