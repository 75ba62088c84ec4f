import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { atomically } from '../atomically';
import type { Db } from '../tables';
import { takeSiteTurn } from '../take-turn';
import type { Settings } from '../../settings/settings';

/** With the site's files, so a backup or a move takes it along, and a dump of the database does not. */
export const KEY_FILE = 'encryption.key';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface KeySource {
  db: Db;
  files: {
    read(name: string): Promise<Buffer | null>;
    write(name: string, bytes: Buffer): Promise<void>;
  };
  settings: Pick<Settings, 'ENCRYPTION_KEY'>;
}

export interface Secrets {
  /** Encrypts a secret for storing. It opens only for the same `purpose`, which should name its owner. */
  seal(purpose: string, secret: string): string;
  /** Null if the site lacks the key that sealed it. */
  unseal(purpose: string, sealed: string): string | null;
  /** The same, for a file. */
  sealBytes(purpose: string, secret: Buffer): Buffer;
  unsealBytes(purpose: string, sealed: Buffer): Buffer | null;
}

const keyFor = (siteKey: string, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', siteKey, '', purpose, 32));

function decrypt(key: Buffer, bytes: Buffer): Buffer | null {
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const opened = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([opened, decipher.final()]);
  } catch {
    return null;
  }
}

/** The first key seals. Any of them opens. */
export function secretsWith(key: string, ...earlier: string[]): Secrets {
  function sealBytes(purpose: string, secret: Buffer): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, keyFor(key, purpose), nonce);
    return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
  }
  const unsealBytes = (purpose: string, sealed: Buffer): Buffer | null =>
    [key, ...earlier]
      .map((each) => decrypt(keyFor(each, purpose), sealed))
      .find((opened) => opened !== null) ?? null;

  return {
    sealBytes,
    unsealBytes,
    seal: (purpose, secret) => sealBytes(purpose, Buffer.from(secret)).toString('base64url'),
    unseal: (purpose, sealed) =>
      unsealBytes(purpose, Buffer.from(sealed, 'base64url'))?.toString() ?? null,
  };
}

/** Instances that start together take turns, so they come to share one. */
function createKey({ db, files }: KeySource): Promise<string> {
  return atomically(db, async (trx) => {
    await takeSiteTurn(trx);
    const stored = await files.read(KEY_FILE);
    if (stored) return stored.toString();
    const key = randomBytes(32).toString('base64url');
    await files.write(KEY_FILE, Buffer.from(key));
    return key;
  });
}

/** The operator's key comes first. What the generated one sealed before that was set still opens. */
export async function readSecrets(storage: KeySource): Promise<Secrets> {
  const { ENCRYPTION_KEY } = storage.settings;
  const generated = (await storage.files.read(KEY_FILE))?.toString();
  if (!ENCRYPTION_KEY) return secretsWith(generated ?? (await createKey(storage)));
  return generated ? secretsWith(ENCRYPTION_KEY, generated) : secretsWith(ENCRYPTION_KEY);
}
