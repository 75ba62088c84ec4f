import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import { lockedFile, personOutput, personQuery } from '@agent-panel/validation/firms';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { accountOf, callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { emptyLog } from '../../platform/database/scrub';
import { downloadJson } from '../../platform/http/download';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { asJsonArray } from '../../platform/http/stream-rows';
import { audit, auditExport, requireFirm } from '../firms';
import { erasePerson } from './erase-person';
import { exportPerson } from './export-person';
import { findPerson, requireOneSubject } from './find-person';
import { listLockedFiles, openLockedFile } from './locked-files';

const erased = z.object({
  leads: z.int(),
  listings: z.int().optional().describe('How many they owned, if any'),
  lockedUntil: z.string().optional().describe('Set if they had a won deal'),
});

const firmOf = (request: FastifyRequest): number => requireFirm(callerOf(request), 'manage-firm');

/** A person's details go in a body, which no log keeps. */
export const privacyRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Agency records'];
  const config = { access: 'manage-firm' } as const;
  const ofPerson = { tags, body: personQuery };
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'exports',
    max: 60,
    minutes: 60,
    keyOf: accountOf,
  });

  app.post(
    '/api/agency/people/find',
    {
      config,
      schema: {
        ...ofPerson,
        summary: 'Whoever has had this phone or email, with their leads and listings',
        response: { 200: personOutput },
      },
    },
    (request) => findPerson(db, firmOf(request), request.body),
  );

  app.post(
    '/api/agency/people/export',
    {
      config,
      preHandler,
      schema: { ...ofPerson, summary: 'All that the firm holds on them, as JSON' },
    },
    async (request, reply) => {
      const subject = await requireOneSubject(db, firmOf(request), request.body);
      await auditExport(db, callerOf(request), 'person');
      return downloadJson(reply, 'person', asJsonArray(exportPerson(app, subject)));
    },
  );

  app.post(
    '/api/agency/people/erase',
    {
      config,
      schema: {
        ...ofPerson,
        summary: 'Delete them for good, but for what a won deal must keep',
        response: { 200: erased },
      },
    },
    async (request) => {
      const firmId = firmOf(request);
      const result = await atomically(db, async (trx) => {
        const subject = await requireOneSubject(trx, firmId, request.body);
        if (subject.ids.length === 0) return { leads: 0 };
        const gone = await erasePerson(trx, subject);
        await audit(trx, firmId, {
          kind: 'erased',
          actorId: callerOf(request).id,
          leads: gone.leads,
          listings: gone.listings,
        });
        return gone;
      });
      await emptyLog(db);
      return result;
    },
  );

  app.get(
    '/api/agency/locked-files',
    {
      config,
      schema: {
        tags,
        summary: 'What won deals keep of people who were erased',
        querystring: pageQuery,
        response: { 200: pageOf(lockedFile) },
      },
    },
    (request) => listLockedFiles(db, firmOf(request), request.query),
  );

  app.get(
    '/api/agency/locked-files/:id',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary: 'One of them, as a zip file. The audit trail records it',
        params: idParams,
      },
    },
    async (request, reply) => {
      const zip = await openLockedFile(app, {
        id: request.params.id,
        firmId: firmOf(request),
      });
      await auditExport(db, callerOf(request), 'locked-file');
      return reply
        .type('application/zip')
        .header('content-disposition', 'attachment; filename="locked-file.zip"')
        .send(zip);
    },
  );
};
