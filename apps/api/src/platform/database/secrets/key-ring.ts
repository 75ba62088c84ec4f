import type { KyselyPlugin } from 'kysely';
import type { Db } from '../tables';
import { readSecrets, type KeySource, type Secrets } from './sealing';

/** As a plugin it reaches every transaction, so whatever can store a secret can also seal it. It changes no query. */
export class KeyRing implements KyselyPlugin {
  secrets?: Secrets;
  transformQuery: KyselyPlugin['transformQuery'] = ({ node }) => node;
  transformResult: KyselyPlugin['transformResult'] = async ({ result }) => result;
}

function ringOf(db: Db): KeyRing {
  const ring = db.getExecutor().plugins.find((plugin) => plugin instanceof KeyRing);
  if (!ring) throw new Error('This database was not opened by `connect`');
  return ring;
}

/** Gives the site's key to this handle, and makes one if the site has none. */
export async function unlock(source: KeySource): Promise<void> {
  ringOf(source.db).secrets ??= await readSecrets(source);
}

export function secretsOf(db: Db): Secrets {
  const { secrets } = ringOf(db);
  if (!secrets) throw new Error('Call `unlock` before a secret is stored or read');
  return secrets;
}
