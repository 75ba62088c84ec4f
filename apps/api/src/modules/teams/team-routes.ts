import {
  inviteInput,
  sentInvitationOutput,
  teamMemberOutput,
} from '@agent-panel/validation/agents';
import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { accountOf } from '../../platform/access/caller';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { withdrawInvitation } from '../firms';
import { FOR_MANAGERS as config, managedFirm } from './managers';
import { inviteAgent, readPendingInvitations, readTeam } from './team-store';

export const teamRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Agency team'];

  // The answer tells whether an address is an agent's, so refusals count too.
  const invitations = createRateLimit(app, {
    what: 'invitations',
    max: 60,
    minutes: 60,
    keyOf: accountOf,
  });

  app.get(
    '/api/agency/team',
    {
      config,
      schema: {
        tags,
        summary: "The caller's agents",
        querystring: pageQuery,
        response: { 200: pageOf(teamMemberOutput) },
      },
    },
    (request) => readTeam(db, managedFirm(request), request.query),
  );

  app.get(
    '/api/agency/invitations',
    {
      config,
      schema: {
        tags,
        summary: "The caller's invitations that await an answer",
        querystring: pageQuery,
        response: { 200: pageOf(sentInvitationOutput) },
      },
    },
    (request) => readPendingInvitations(db, managedFirm(request), request.query),
  );

  app.post(
    '/api/agency/invitations',
    {
      config,
      preHandler: invitations.enforce,
      schema: {
        tags,
        summary: 'Invite an agent by the email that they sign in with',
        headers: createHeaders,
        body: inviteInput,
        response: { 201: sentInvitationOutput.pick({ id: true }) },
      },
    },
    async (request, reply) => {
      const agencyId = managedFirm(request);
      const id = await createOnce(request, (trx) => inviteAgent(trx, agencyId, request.body.email));
      return reply.code(201).send({ id });
    },
  );

  app.delete(
    '/api/agency/invitations/:id',
    {
      config,
      schema: { tags, summary: 'Withdraw an invitation that awaits its answer', params: idParams },
    },
    async (request, reply) => {
      const agencyId = managedFirm(request);
      await db.transaction().execute((trx) => withdrawInvitation(trx, agencyId, request.params.id));
      return reply.code(204).send();
    },
  );
};
