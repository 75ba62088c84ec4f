import { incompatibilities, phrase, type Message } from '@agent-panel/domain/core';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/database/tables';
import type { Manifest } from './release-store';

// The server writes down what it and its shell supply, so that a release from any machine can be checked.

declare module '../../platform/database/tables' {
  interface Tables {
    shellVersions: { name: string; version: string };
    serverRoutes: { route: string };
  }
}

declare module 'fastify' {
  interface FastifyInstance {
    routeNames: Set<string>;
  }
}

/** A parameter's name is no part of a call. */
const withoutParameters = (route: string): string => route.replace(/\{\w+\}|:\w+/g, '{}');

export function collectRouteNames(app: FastifyInstance): void {
  app.decorate('routeNames', new Set<string>());
  app.addHook('onRoute', ({ method, url }) => {
    for (const verb of [method].flat()) app.routeNames.add(withoutParameters(`${verb} ${url}`));
  });
}

export async function recordDeployedSite(
  trx: Db,
  versions: Record<string, string>,
  routes: Set<string>,
): Promise<void> {
  await trx.deleteFrom('shellVersions').execute();
  await trx
    .insertInto('shellVersions')
    .values(Object.entries(versions).map(([name, version]) => ({ name, version })))
    .execute();
  await trx.deleteFrom('serverRoutes').execute();
  await trx
    .insertInto('serverRoutes')
    .values([...routes].map((route) => ({ route })))
    .execute();
}

async function missingRoutes(db: Db, needed: string[]): Promise<string[]> {
  const rows = await db.selectFrom('serverRoutes').select('route').execute();
  const served = new Set(rows.map(({ route }) => route));
  return needed.filter((route) => !served.has(withoutParameters(route)));
}

/** Why the deployed shell and server cannot run this build, or null. */
export async function whyItCannotRun(db: Db, manifest: Manifest): Promise<Message | null> {
  const { name, hash, requires, routes } = manifest;
  const rows = await db.selectFrom('shellVersions').selectAll().execute();
  if (rows.length === 0)
    throw new Error(
      "No server has run on this site. Check DATA_DIR or DATABASE_URL: they must be the server's own.",
    );

  const supplied = Object.fromEntries(rows.map((row) => [row.name, row.version]));
  const reasons = incompatibilities(requires, supplied).join('; ');
  if (reasons)
    return phrase('The deployed shell cannot run {{name}} {{hash}}: {{reasons}}.', {
      name,
      hash,
      reasons,
    });

  const missing = (await missingRoutes(db, routes)).join(', ');
  return missing
    ? phrase(
        '{{name}} {{hash}} needs routes that the server lacks: {{missing}}. Deploy the server first.',
        { name, hash, missing },
      )
    : null;
}
