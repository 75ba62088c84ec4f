import { ROLE } from '@agent-panel/domain/core';
import {
  inviteInput,
  sentInvitationOutput,
  teamMemberOutput,
} from '@agent-panel/validation/agents';
import { pageOf, pageQuery } from '@agent-panel/validation/core';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { inviteAgent, readPendingInvitations, readTeam } from './team-store';

export const teamRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Agency team'];
  const config = { access: [ROLE.agency] };

  // The answer tells whether an address is an agent's, so refusals count too.
  const invitations = createRateLimit(app, {
    what: 'invitations',
    max: 60,
    minutes: 60,
    keyOf: (request) => String(callerOf(request).id),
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
    (request) => readTeam(db, callerOf(request).id, request.query),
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
    (request) => readPendingInvitations(db, callerOf(request).id, request.query),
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
      const agencyId = callerOf(request).id;
      const id = await createOnce(request, (trx) => inviteAgent(trx, agencyId, request.body.email));
      return reply.code(201).send({ id });
    },
  );
};
