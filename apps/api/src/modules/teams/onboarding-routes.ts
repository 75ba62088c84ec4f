import { idParams } from '@agent-panel/validation/core';
import {
  invitationOutcome,
  invitationsInput,
  sentInvitation,
  type InvitationOutcome,
  type InvitationsInput,
} from '@agent-panel/validation/firms';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { accountOf, callerOf } from '../../platform/access/caller';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { withdrawLink } from '../firms';
import { requireAgency } from './site-firms';
import { inviteMany, readSentInvitations } from './invite-many';
import { FOR_MANAGERS as config, managedFirm } from './managers';

export const onboardingRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Agency team'];
  const inviting = { tags, body: invitationsInput, response: { 200: z.array(invitationOutcome) } };
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'invitations',
    max: 30,
    minutes: 60,
    keyOf: accountOf,
  });

  function invite(
    request: FastifyRequest<{ Body: InvitationsInput }>,
    agencyId: number,
  ): Promise<InvitationOutcome[]> {
    const inviter = {
      agencyId,
      actorId: callerOf(request).id,
      sendsMail: Boolean(app.settings.SMTP_URL),
    };
    return db.transaction().execute((trx) => inviteMany(trx, inviter, request.body));
  }

  app.put(
    '/api/agency/invited',
    {
      config,
      preHandler,
      schema: { ...inviting, summary: 'Invite many by email. Inviting again renews a link' },
    },
    (request) => invite(request, managedFirm(request)),
  );

  app.put(
    '/api/admin/agencies/:id/invited',
    {
      config: { access: 'run-site' },
      preHandler,
      schema: { ...inviting, summary: 'The same, as an admin', params: idParams },
    },
    async (request) => invite(request, await requireAgency(db, request.params.id)),
  );

  app.get(
    '/api/agency/invited',
    {
      config,
      schema: {
        tags,
        summary: 'The invitations that wait, have expired or were declined',
        response: { 200: z.array(sentInvitation) },
      },
    },
    (request) => readSentInvitations(db, managedFirm(request)),
  );

  app.delete(
    '/api/agency/invitation-links/:id',
    {
      config,
      schema: {
        tags,
        summary: 'Withdraw the invitation of someone who has no account',
        params: idParams,
      },
    },
    async (request, reply) => {
      await withdrawLink(db, managedFirm(request), request.params.id);
      return reply.code(204).send();
    },
  );
};
