import { firmOf } from '@agent-panel/domain/core';
import {
  connectionInput,
  connectionKind,
  connectionTest,
  defaultsInput,
  disconnectQuery,
  feedName,
  portalsOverview,
  savedConnection,
} from '@agent-panel/validation/portals';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { accountOf, callerOf } from '../../../platform/access/caller';
import type { Db } from '../../../platform/database/tables';
import { createHeaders, createOnce } from '../../../platform/http/create-once';
import { HttpError } from '../../../platform/http/http-error';
import { translatorFor } from '../../../platform/http/languages';
import { createRateLimit } from '../../../platform/http/rate-limits';
import type { Routes } from '../../../platform/http/routes';
import { audit } from '../../firms';
import { originOf, advertiserOf } from '../advertisers';
import { setDefaults } from '../adverts/default-ticks';
import { renewAddress } from '../feeds/feed-store';
import { checkSetUp } from '../property-finder/set-up-check';
import { updateAdverts } from '../sync-portals';
import { saveConnection } from './change-connection';
import { removeConnection } from './close-connection';
import { findConnection } from './connection-store';
import { readOverview } from './overview';
import { testConnection } from './test-connection';

const ownerOf = (request: FastifyRequest): number => advertiserOf(callerOf(request));

/** Makes a change for the caller's advertiser and, in a firm, puts it on the audit trail. */
async function audited<Result>(
  trx: Db,
  request: FastifyRequest,
  what: string,
  change: (ownerId: number) => Promise<Result>,
): Promise<Result> {
  const [ownerId, caller] = [ownerOf(request), callerOf(request)];
  const result = await change(ownerId);
  if (firmOf(caller) !== null)
    await audit(trx, ownerId, { kind: 'settings-changed', actorId: caller.id, what });
  return result;
}

export const connectionRoutes: Routes = async (app) => {
  const { db, settings } = app;
  const tags = ['Portals'];
  const config = { access: 'hold-portal-keys' } as const;
  const params = z.object({ kind: connectionKind });
  const perCaller = createRateLimit(app, {
    what: 'tests',
    max: 30,
    minutes: 10,
    keyOf: accountOf,
  });

  app.get(
    '/api/agency/portals',
    {
      config,
      schema: {
        tags,
        summary: 'The feeds and connections of a firm, or of an agent with no firm',
        response: { 200: portalsOverview },
      },
    },
    (request) => readOverview(app, ownerOf(request), originOf(request), translatorFor(request)),
  );

  app.put(
    '/api/agency/portals/defaults',
    {
      config,
      schema: { tags, summary: 'Choose the ticks that new listings get', body: defaultsInput },
    },
    async (request, reply) => {
      await db
        .transaction()
        .execute((trx) =>
          audited(trx, request, 'portal-defaults', (ownerId) =>
            setDefaults(trx, ownerId, request.body.portals),
          ),
        );
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/agency/portals/feeds/:feed/renew',
    {
      config,
      schema: {
        tags,
        summary: 'Give a feed a new address, and end the old one',
        params: z.object({ feed: feedName }),
        headers: createHeaders,
      },
    },
    async (request, reply) => {
      const renew = async (trx: Db): Promise<null> => {
        await audited(trx, request, 'portal-feed', (ownerId) =>
          renewAddress(trx, ownerId, request.params.feed),
        );
        return null;
      };
      await createOnce(request, renew, { content: '' });
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/agency/portals/connections/:kind',
    {
      config,
      schema: {
        tags,
        summary: "Store a portal's keys, or make a new key for a website",
        params,
        body: connectionInput,
        response: { 200: savedConnection },
      },
    },
    async (request) => {
      const { kind } = request.params;
      const { hookSecret } = await db
        .transaction()
        .execute((trx) =>
          audited(trx, request, 'portal-keys', (ownerId) =>
            saveConnection({ db: trx, settings }, ownerId, kind, request.body),
          ),
        );
      return { key: ['website', 'google', 'meta'].includes(kind) ? hookSecret : null };
    },
  );

  app.delete(
    '/api/agency/portals/connections/:kind',
    {
      config,
      schema: {
        tags,
        summary: 'Remove a connection and its keys',
        params,
        querystring: disconnectQuery,
      },
    },
    async (request, reply) => {
      await db.transaction().execute((trx) =>
        audited(trx, request, 'portal-keys', async (ownerId) => {
          await removeConnection(trx, ownerId, request.params.kind, request.query.takeDown);
          await updateAdverts.queue(trx, { ownerId });
        }),
      );
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/agency/portals/connections/:kind/test',
    {
      config,
      preHandler: perCaller.enforce,
      schema: {
        tags,
        summary: 'Try the stored API key and, at Property Finder, match the agents and places',
        params,
        response: { 200: connectionTest },
      },
    },
    async (request) => {
      const connection = await findConnection(app, ownerOf(request), request.params.kind);
      if (!connection?.pulls) throw new HttpError(409, 'There is no API key to test.');
      const failure = await testConnection(app, connection);
      const steps = connection.kind === 'property-finder' ? await checkSetUp(app, connection) : [];
      return {
        failure: failure && request.translate(failure),
        steps: steps.map(({ step, findings }) => ({
          step,
          findings: findings.map(({ message, listingId = null }) => ({
            message: request.translate(message),
            listingId,
          })),
        })),
      };
    },
  );
};
