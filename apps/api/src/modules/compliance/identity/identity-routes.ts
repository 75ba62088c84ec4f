import type { Affiliated } from '@agent-panel/domain/core';
import { FILE_LIMITS } from '@agent-panel/domain/deals';
import { idParams } from '@agent-panel/validation/core';
import {
  clientsAnswers,
  identityInput,
  identityOutput,
  identityRequest,
  identityReview,
  linkHeaders,
} from '@agent-panel/validation/deals';
import type { FastifyRequest } from 'fastify';
import { callerOf } from '../../../platform/access/caller';
import type { Db } from '../../../platform/database/tables';
import { createHeaders } from '../../../platform/http/create-once';
import type { Routes } from '../../../platform/http/routes';
import { storeDocument, takeUploads } from '../../documents';
import { agentToReach, expiryIn, linkLimit } from '../../links';
import { findKeptPerson } from '../../people';
import {
  changeFacts,
  openRequest,
  readIdentity,
  reviewIdentity,
  takeAnswers,
} from './identity-changes';
import { identityLinks } from './identity-store';

export const identityRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ["Clients' identities"];
  const config = { access: 'work-clients' } as const;
  const ofPerson = { tags, params: idParams, response: { 200: identityOutput } };
  const byLink = { config: { access: 'public' }, preHandler: linkLimit(app) } as const;
  await takeUploads(app);

  async function changing(
    request: FastifyRequest & { params: { id: number } },
    change: (trx: Db, caller: Affiliated, personId: number) => Promise<unknown>,
  ) {
    const [caller, { id }] = [callerOf(request), request.params];
    await db.transaction().execute(async (trx) => {
      await findKeptPerson(trx, caller, id);
      await change(trx, caller, id);
    });
    return readIdentity(db, caller, id);
  }

  app.get(
    '/api/contacts/:id/identity',
    {
      config,
      schema: { ...ofPerson, summary: "Who they are, for their own agent and the firm's managers" },
    },
    (request) => readIdentity(db, callerOf(request), request.params.id),
  );

  app.put(
    '/api/contacts/:id/identity',
    { config, schema: { ...ofPerson, summary: 'Replace these facts', body: identityInput } },
    (request) => changing(request, (trx, _, id) => changeFacts(trx, id, request.body)),
  );

  app.put(
    '/api/contacts/:id/identity/review',
    {
      config,
      schema: {
        ...ofPerson,
        summary: 'Rate their risk, or mark their identity as checked',
        body: identityReview,
      },
    },
    (request) =>
      changing(request, (trx, caller, id) => reviewIdentity(trx, caller, id, request.body)),
  );

  app.put(
    '/api/contacts/:id/identity/link',
    {
      config,
      schema: {
        ...ofPerson,
        summary: 'Make the link at which they fill it in. An earlier one ends',
      },
    },
    (request) =>
      changing(request, (trx, caller, id) =>
        identityLinks.issue(trx, id, {
          expiresAt: expiryIn(FILE_LIMITS.linkDays),
          makerId: caller.id,
        }),
      ),
  );

  app.delete(
    '/api/contacts/:id/identity/link',
    { config, schema: { ...ofPerson, summary: 'End that link' } },
    (request) => changing(request, (trx, _, id) => identityLinks.end(trx, [id])),
  );

  app.get(
    '/api/links/identity',
    {
      config: byLink.config,
      schema: {
        tags,
        summary: 'Who asks. It tells nothing of the client',
        headers: linkHeaders,
        response: { 200: identityRequest },
      },
    },
    async ({ headers }) => {
      const { agentId, expiresAt } = await openRequest(db, headers['link-token']);
      return { agent: await agentToReach(db, agentId), expiresAt };
    },
  );

  app.put(
    '/api/links/identity',
    {
      ...byLink,
      schema: {
        tags,
        summary: "The client's answers. A blank leaves what is stored",
        headers: linkHeaders,
        body: clientsAnswers,
      },
    },
    async ({ headers, body }, reply) => {
      await db.transaction().execute((trx) => takeAnswers(trx, headers['link-token'], body));
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/links/identity/documents',
    {
      ...byLink,
      schema: {
        tags,
        summary: "A photo or a PDF of the client's ID, in the multipart field `file`",
        consumes: ['multipart/form-data'],
        headers: linkHeaders.extend(createHeaders.shape),
      },
    },
    async (request, reply) => {
      const { personId } = await openRequest(db, request.headers['link-token']);
      await storeDocument(request, null, { personId }, 'id');
      return reply.code(204).send();
    },
  );
};
