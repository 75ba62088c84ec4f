import { createHash, randomBytes } from 'node:crypto';

/** A token is 256 random bits, so it needs no slow hash. */
export const digestOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** For a link or a cookie. Only its digest is stored. */
export const newToken = (): string => randomBytes(32).toString('base64url');
