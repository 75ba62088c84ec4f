import { readdirSync } from 'node:fs';
import path from 'node:path';

const modules = path.join(import.meta.dirname, '../modules');
const files = readdirSync(modules, { recursive: true }).filter((file) =>
  file.endsWith('.access.ts'),
);

/**
 * A row per route, from each module's `*.access.ts`. `'public'` marks one that needs no token. The others have:
 * - `roles`: the roles that may call it. The first is the account whose call must succeed.
 * - `alsoAllows`: a role whose account must not make the call, since that would change what other rows find.
 * - `stranger`: an account of an allowed role that does not own the record, where there is a record.
 * - `prepare(site)`: makes the record and returns a valid call, as `{ url, body }`.
 *
 * A public route that creates something has `{ isPublic: true, prepare }`, so that it can be repeated. Its call may have `headers`.
 */
export const TABLE = {};

for (const file of files.sort())
  Object.assign(TABLE, ...Object.values(await import(path.join(modules, file))));
