import { idParams } from '@agent-panel/validation/core';
import { viewingInput, viewingOutput, viewingRunInput } from '@agent-panel/validation/leads';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import type { Routes } from '../../platform/http/routes';
import { readInquiry } from './inquiry-queries';
import { actOf } from './timeline';
import { viewingCalendar } from './viewing-calendar';
import {
  bookViewing,
  bookViewingRun,
  cancelViewing,
  changeViewing,
  findViewing,
} from './viewing-store';

export const viewingRoutes: Routes = async (app) => {
  const { db } = app;
  const config = { access: 'change-leads' } as const;
  const byId = { tags: ['Inquiries'], params: idParams };
  const one = { ...byId, response: { 200: viewingOutput } };

  app.post(
    '/api/enquiries/:id/viewings',
    {
      config,
      schema: {
        ...byId,
        summary: 'Book a viewing. A new inquiry becomes In Progress',
        headers: createHeaders,
        body: viewingInput,
        response: { 201: viewingOutput },
      },
    },
    async (request, reply) => {
      const viewing = await createOnce(request, (trx) =>
        bookViewing(trx, actOf(request), request.params.id, request.body),
      );
      return reply.code(201).send(viewing);
    },
  );

  app.post(
    '/api/enquiries/:id/viewing-runs',
    {
      config,
      schema: {
        ...byId,
        summary: 'Book viewings of several properties, back to back',
        headers: createHeaders,
        body: viewingRunInput,
        response: { 201: z.array(viewingOutput) },
      },
    },
    async (request, reply) => {
      const viewings = await createOnce(request, (trx) =>
        bookViewingRun(trx, actOf(request), request.params.id, request.body),
      );
      return reply.code(201).send(viewings);
    },
  );

  app.put(
    '/api/viewings/:id',
    { config, schema: { ...one, summary: 'Move or change a viewing', body: viewingInput } },
    (request) => changeViewing(db, actOf(request), request.params.id, request.body),
  );

  app.post(
    '/api/viewings/:id/cancel',
    { config, schema: { ...one, summary: 'Cancel a viewing' } },
    (request) => cancelViewing(db, actOf(request), request.params.id),
  );

  app.get(
    '/api/viewings/:id/calendar',
    {
      config: { access: 'signed-in' },
      schema: { ...byId, summary: 'A viewing as an iCalendar (.ics) file' },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const viewing = await findViewing(db, caller, request.params.id);
      const inquiry = await readInquiry(db, caller, viewing.inquiryId);
      return reply
        .type('text/calendar; charset=utf-8')
        .header('content-disposition', `attachment; filename="viewing-${viewing.id}.ics"`)
        .send(viewingCalendar([{ ...inquiry, ...viewing }]));
    },
  );
};
