import { idParams, pageOf } from '@agent-panel/validation/core';
import {
  invitationAnswerQuery,
  invitationOutput,
  invitationQuery,
} from '@agent-panel/validation/agents';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { HttpError } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { answerInvitation } from './invitation-changes';
import { readInvitation, searchInvitations } from './invitation-queries';

const PATH = '/api/admin/agent_agency_rs';

const MESSAGES = {
  ACCEPTED: 'Request accepted successfully',
  REJECTED: 'Request rejected successfully',
};

export const invitationRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Invitations'];
  const config = { access: 'join-firm' } as const;

  app.get(
    `${PATH}/agent/requests`,
    {
      config,
      schema: {
        tags,
        summary: "The caller's invitations from agencies",
        querystring: invitationQuery,
        response: { 200: pageOf(invitationOutput) },
      },
    },
    (request) => {
      const { id } = callerOf(request);
      if ((request.query.agentId ?? id) !== id)
        throw new HttpError(403, 'These invitations belong to another agent.');
      return searchInvitations(db, id, request.query);
    },
  );

  app.get(
    `${PATH}/agent/requests/:id`,
    {
      config,
      schema: {
        tags,
        summary: 'One invitation',
        params: idParams,
        response: { 200: invitationOutput },
      },
    },
    (request) => readInvitation(db, callerOf(request).id, request.params.id),
  );

  app.put(
    `${PATH}/update-status`,
    {
      config,
      schema: {
        tags,
        summary: 'Accept or reject an invitation, once',
        querystring: invitationAnswerQuery,
        response: { 200: invitationOutput.extend({ message: z.string() }) },
      },
    },
    async (request) => {
      const { id } = callerOf(request);
      const { relationshipId, status } = request.query;
      await db.transaction().execute((trx) => answerInvitation(trx, id, relationshipId, status));
      return { ...(await readInvitation(db, id, relationshipId)), message: MESSAGES[status] };
    },
  );
};
