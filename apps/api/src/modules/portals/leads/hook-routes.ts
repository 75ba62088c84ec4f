import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { connectionKind, type ConnectionKind } from '@agent-panel/validation/portals';
import { errorCodes, type FastifyRequest } from 'fastify';
import * as z from 'zod';
import { bearerToken } from '../../../platform/access/guard-routes';
import { digestOf } from '../../../platform/access/link-tokens';
import type { Db } from '../../../platform/database/tables';
import { HttpError, notFound } from '../../../platform/http/http-error';
import { createRateLimit } from '../../../platform/http/rate-limits';
import type { Routes } from '../../../platform/http/routes';
import { withoutAddresses } from '../../../platform/http/unlogged-address';
import { withAdvertiser } from '../advertisers';
import { matchListing } from '../adverts/match-listing';
import { noteFailure, noteSuccess } from '../connections/activities';
import { findConnection, LOST_KEYS, type Connection } from '../connections/connection-store';
import { googleLead, listAt } from '../lead-forms/form-leads';
import { fetchMetaLead } from '../lead-forms/meta';
import { profileEmails } from '../property-finder/agents';
import { publishListings } from '../property-finder/publish-listings';
import { wakePublications } from '../property-finder/publication-store';
import { secretMark } from '../property-finder/subscribe';
import { takeWarning } from '../property-finder/warnings';
import { readBody } from './read-body';
import { finderLead, pushedBayutLead, textAt, valueAt } from './read-leads';
import { storeLead } from './store-lead';
import { websiteLead } from './website-lead';

const MAX_BODY_BYTES = 256 * 1024;
/** Meta sends up to 1,000 leads' ids at once, in up to 3 MB. */
const MAX_META_BYTES = 4 * 1024 * 1024;

const hookPart = z.string().regex(/^\w+$/);

const isSame = (given: string | null | undefined, expected: string): boolean =>
  timingSafeEqual(Buffer.from(digestOf(given ?? '')), Buffer.from(digestOf(expected)));

function googleKeyIn(body: Buffer): string | null {
  try {
    return textAt(JSON.parse(body.toString()), 'google_key');
  } catch {
    return null;
  }
}

function isGenuine(
  request: FastifyRequest,
  { kind, keys }: Connection,
  secret: string,
  body: Buffer,
): boolean {
  if (kind === 'google') return isSame(googleKeyIn(body), secret);
  if (kind === 'meta') {
    const signature = createHmac('sha256', keys?.apiSecret ?? secret)
      .update(body)
      .digest('hex');
    return isSame(textAt(request.headers, 'x-hub-signature-256'), `sha256=${signature}`);
  }
  if (kind === 'website')
    return isSame(bearerToken(request) ?? textAt(request.query, 'key'), secret);
  // Bayut's is a plain MD5 of the secret and the body, and no HMAC.
  const [header, hash] =
    kind === 'property-finder'
      ? ['x-signature', createHmac('sha256', secret)]
      : [`x-${kind}-signature`, createHash('md5').update(secret)];
  hash.update(body);
  return isSame(textAt(request.headers, header)?.toLowerCase(), hash.digest('hex'));
}

/** A listing's event only prompts a look at the listing, so events can come late, twice or out of order. */
async function takeFinderEvent(
  trx: Db,
  connection: Connection,
  event: object,
  { server }: FastifyRequest,
): Promise<void> {
  const { ownerId } = connection;
  const [type, id] = [textAt(event, 'type') ?? '', textAt(event, 'entity.id')];
  if (type.startsWith('lead.')) {
    const [payload, time] = [valueAt(event, 'payload'), textAt(event, 'timestamp')];
    return storeLead(trx, ownerId, finderLead(profileEmails(connection), payload, id, time));
  }
  if (!type.startsWith('listing.') || !id) return;
  // The advertiser is locked before its publications, as everywhere.
  await withAdvertiser(trx, ownerId, async () => {
    if (await wakePublications(trx, ownerId, 'remoteId', [id]))
      await publishListings.queue(trx, { ownerId });
    if (type !== 'listing.action') return;
    const listingId = await matchListing(trx, ownerId, {
      portal: 'property-finder',
      remoteId: id,
      quotedReference: textAt(event, 'payload.listing.reference'),
    });
    if (listingId) await takeWarning(trx, server.translators, listingId, event);
  });
}

/** The job is the stored lead: it outlasts a crash, and fetches the answers. */
async function takeMetaEvent(trx: Db, ownerId: number, event: object): Promise<void> {
  for (const change of listAt(event, 'entry').flatMap((entry) => listAt(entry, 'changes'))) {
    const leadId = textAt(change, 'field') === 'leadgen' && textAt(change, 'value.leadgen_id');
    if (leadId) await fetchMetaLead.queue(trx, { ownerId, leadId });
  }
}

async function take(
  trx: Db,
  connection: Connection,
  content: object,
  request: FastifyRequest,
): Promise<void> {
  const { ownerId, kind } = connection;
  if (kind === 'property-finder') return takeFinderEvent(trx, connection, content, request);
  if (kind === 'meta') return takeMetaEvent(trx, ownerId, content);
  // A test proves the connection, and is nobody to call.
  if (kind === 'google')
    return valueAt(content, 'is_test') === true
      ? undefined
      : storeLead(trx, ownerId, googleLead(content));
  if (kind !== 'website') return storeLead(trx, ownerId, pushedBayutLead(kind, content));
  const lead = websiteLead(content, textAt(request.headers, 'idempotency-key'));
  if (!lead.name && !lead.phone && !lead.email && !lead.message)
    throw new HttpError(400, 'Send at least one of name, phone, email and message.');
  return storeLead(trx, ownerId, lead);
}

export const hookRoutes: Routes = async (app) => {
  const { db } = app;
  // A signature is of the bytes as they were sent.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  // So that a stream of forgeries causes no stream of writes.
  const noted = createRateLimit(app, {
    what: 'forgeries',
    max: 5,
    minutes: 1,
    keyOf: ({ params }) => JSON.stringify(params),
    isForReads: true,
  });

  async function connectionAt(hookId: string, kind: ConnectionKind) {
    const account = await db
      .selectFrom('portalAccounts')
      .select('ownerId')
      .where('hookId', '=', hookId)
      .executeTakeFirst();
    const connection = account && (await findConnection(app, account.ownerId, kind));
    if (connection?.keys === null) throw new HttpError(503, LOST_KEYS);
    if (!connection?.keys?.hookSecret) throw notFound('Connection');
    return { connection, secret: connection.keys.hookSecret };
  }

  app.get(
    '/api/portals/hooks/:hookId/meta',
    {
      config: { access: 'public' },
      logLevel: withoutAddresses(app.settings),
      schema: {
        tags: ['Portals'],
        summary: "Answer Meta's check of the address",
        params: z.object({ hookId: hookPart }),
        querystring: z.object({
          'hub.mode': z.literal('subscribe'),
          'hub.verify_token': z.string(),
          'hub.challenge': z.string().regex(/^[\w-]{1,200}$/),
        }),
      },
    },
    async ({ params, query }, reply) => {
      const { secret } = await connectionAt(params.hookId, 'meta');
      if (!isSame(query['hub.verify_token'], secret))
        throw new HttpError(403, 'The verify token is not the stored one.');
      return reply.type('text/plain').send(query['hub.challenge']);
    },
  );

  app.post(
    '/api/portals/hooks/:hookId/:kind',
    {
      config: { access: 'public' },
      bodyLimit: MAX_META_BYTES,
      // A website's key may be in the address.
      logLevel: withoutAddresses(app.settings),
      schema: {
        tags: ['Portals'],
        summary:
          "Take a portal's signed event, or a lead of a website or a lead form. The answer comes once it is stored",
        params: z.object({ hookId: hookPart, kind: connectionKind }),
        response: { 200: z.object({ received: z.literal(true) }) },
      },
    },
    async (request) => {
      const { hookId, kind } = request.params;
      const { connection, secret } = await connectionAt(hookId, kind);
      const mark = textAt(request.query, 'for');
      if (mark && mark !== secretMark(secret)) throw notFound('Connection');

      const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      if (kind !== 'meta' && body.length > MAX_BODY_BYTES)
        throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
      if (!isGenuine(request, connection, secret, body)) {
        const refusal =
          'A call was turned away: its signature or key did not match the stored one.';
        if (await noted.allows(request)) await noteFailure(db, connection.id, 'push', refusal);
        throw new HttpError(401, refusal);
      }
      const content = await readBody(request.headers['content-type'] ?? '', kind, body);
      await db.transaction().execute(async (trx) => {
        // One lead for each turn of the event loop, which accepts only one new connection a turn.
        await setImmediate();
        await take(trx, connection, content, request);
        await noteSuccess(trx, connection.id, 'push');
      });
      return { received: true as const };
    },
  );
};
