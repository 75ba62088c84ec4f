import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { HttpError } from '../http/http-error';
import type { Settings } from '../settings/settings';

type KeySettings = Pick<Settings, 'ENCRYPTION_KEY' | 'DATA_DIR' | 'bucket'>;

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Beside the database and not in it, so that no backup or dump holds it. */
const keyFile = ({ DATA_DIR }: KeySettings): string => path.join(DATA_DIR, 'encryption.key');

function findKey(settings: KeySettings): string | undefined {
  const file = keyFile(settings);
  return settings.ENCRYPTION_KEY ?? (existsSync(file) ? readFileSync(file, 'utf8') : undefined);
}

function createKey(settings: KeySettings): string {
  // With a bucket there may be several instances, and each would make a key of its own.
  if (settings.bucket)
    throw new HttpError(
      409,
      'This site cannot store keys until ENCRYPTION_KEY is set on its server.',
    );
  const [key, file] = [randomBytes(32).toString('base64url'), keyFile(settings)];
  mkdirSync(settings.DATA_DIR, { recursive: true });
  writeFileSync(`${file}.part`, key, { mode: 0o600, flush: true });
  renameSync(`${file}.part`, file);
  return key;
}

const keyFor = (siteKey: string, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', siteKey, '', purpose, 32));

/** Encrypts a secret for storing. It opens only for the same `purpose`, which should name its owner. */
export function seal(settings: KeySettings, purpose: string, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const key = keyFor(findKey(settings) ?? createKey(settings), purpose);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const parts = [nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat(parts).toString('base64url');
}

/** Null if the site's key is not the one that sealed it, as after a restore on another server. */
export function unseal(settings: KeySettings, purpose: string, sealed: string): string | null {
  const siteKey = findKey(settings);
  if (!siteKey) return null;
  const bytes = Buffer.from(sealed, 'base64url');
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, keyFor(siteKey, purpose), nonce);
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const opened = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([opened, decipher.final()]).toString();
  } catch {
    return null;
  }
}
