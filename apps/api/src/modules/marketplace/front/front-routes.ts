import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import { ownersLeadInput } from '@agent-panel/validation/leads';
import {
  firmFront,
  firmFrontInput,
  siteFirm,
  teamMember,
} from '@agent-panel/validation/marketplace';
import * as z from 'zod';
import { createHeaders, createOnce } from '../../../platform/http/create-once';
import type { Routes } from '../../../platform/http/routes';
import { inquiryLimit } from '../../leads';
import { requireAgency } from '../../teams';
import { readFront, readTeam, requireSiteFirm, saveFront, siteFirmId } from './front-store';
import { createOwnersLead } from './owners-lead';

export const frontRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Public pages'];
  const config = { access: 'public' } as const;
  const ofFirm = { tags, params: idParams, response: { 200: firmFront } };

  app.get(
    '/api/public/firm',
    {
      config,
      schema: { tags, summary: 'The firm whose website this is', response: { 200: siteFirm } },
    },
    async () => {
      const firmId = await siteFirmId(db);
      return { firm: firmId ? await readFront(db, firmId) : null };
    },
  );

  app.get(
    '/api/public/firm/team',
    {
      config,
      schema: {
        tags,
        summary: 'Its agents and managers',
        querystring: pageQuery,
        response: { 200: pageOf(teamMember) },
      },
    },
    async ({ query }) => readTeam(db, await requireSiteFirm(db), query),
  );

  app.post(
    '/api/public/firm/owners',
    {
      config,
      preHandler: inquiryLimit(app),
      schema: {
        tags,
        summary: 'Offer it a property to sell or let',
        headers: createHeaders,
        body: ownersLeadInput,
        response: { 201: z.object({ id: z.int() }) },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, async (trx) =>
        createOwnersLead(trx, await requireSiteFirm(trx), request.body),
      );
      return reply.code(201).send({ id });
    },
  );

  app.get(
    '/api/admin/agencies/:id/front',
    {
      config: { access: 'run-site' },
      schema: { ...ofFirm, summary: 'What a firm says on its website' },
    },
    async ({ params }) => readFront(db, await requireAgency(db, params.id)),
  );

  app.put(
    '/api/admin/agencies/:id/front',
    {
      config: { access: 'run-site' },
      schema: { ...ofFirm, summary: 'Replace that', body: firmFrontInput },
    },
    async ({ params, body }) => {
      const firmId = await requireAgency(db, params.id);
      await db.transaction().execute((trx) => saveFront(trx, firmId, body));
      return readFront(db, firmId);
    },
  );
};
