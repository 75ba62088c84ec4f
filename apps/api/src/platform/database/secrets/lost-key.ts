import type { Db } from '../tables';
import { secretsOf } from './key-ring';

export const LOST_KEY =
  "Some stored secrets cannot be read, because the site's encryption key is missing or has changed. Set ENCRYPTION_KEY to the key that the site had.";

export interface Sealed {
  purpose: string;
  sealed: string;
}

export interface KeepsSecrets {
  /** Some of what it has sealed, by which the site can tell whether it still has its key. */
  sealed?(db: Db): Promise<Sealed[]>;
}

declare module 'fastify' {
  interface FastifyInstance {
    hasLostKey(): Promise<boolean>;
  }
}

export async function hasLostKey(db: Db, modules: KeepsSecrets[]): Promise<boolean> {
  for (const module of modules)
    for (const { purpose, sealed } of (await module.sealed?.(db)) ?? [])
      if (secretsOf(db).unseal(purpose, sealed) === null) return true;
  return false;
}
