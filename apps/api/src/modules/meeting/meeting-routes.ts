import {
  figurePage,
  figureQuery,
  meetingOutput,
  periodQuery,
  spendInput,
  targetInput,
} from '@agent-panel/validation/firms';
import type { FastifyRequest } from 'fastify';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Routes } from '../../platform/http/routes';
import { requireFirm } from '../firms';
import { setSpend, setTarget } from './plans';
import { listFigure, readMeeting } from './read-meeting';

const firmOf = (request: FastifyRequest): number => requireFirm(callerOf(request), 'manage-firm');

export const meetingRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Agency records'];
  const config = { access: 'manage-firm' } as const;

  app.get(
    '/api/agency/meeting',
    {
      config,
      schema: {
        tags,
        summary: "A period's figures by agent, and by source and campaign",
        querystring: periodQuery,
        response: { 200: meetingOutput },
      },
    },
    (request) => readMeeting(db, firmOf(request), request.query),
  );

  app.get(
    '/api/agency/meeting/list',
    {
      config,
      schema: {
        tags,
        summary: 'What one of those figures counts',
        querystring: figureQuery,
        response: { 200: figurePage },
      },
    },
    (request) => listFigure(db, firmOf(request), request.query),
  );

  app.put(
    '/api/agency/spend',
    {
      config,
      schema: { tags, summary: "Set a month's spend on a source or a campaign", body: spendInput },
    },
    async (request, reply) => {
      await atomically(db, (trx) => setSpend(trx, firmOf(request), request.body));
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/agency/targets',
    {
      config,
      schema: { tags, summary: "Set a member's monthly target for commission", body: targetInput },
    },
    async (request, reply) => {
      await atomically(db, (trx) => setTarget(trx, firmOf(request), request.body));
      return reply.code(204).send();
    },
  );
};
