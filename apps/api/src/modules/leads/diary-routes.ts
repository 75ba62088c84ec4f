import { idParams } from '@agent-panel/validation/core';
import {
  calendarAddress,
  diaryEntry,
  diaryQuery,
  outcomeInput,
} from '@agent-panel/validation/leads';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { calendarAt, calendarLink, readAddress } from './calendar-links';
import { actOf } from './timeline';
import { readDiary, recordOutcome } from './viewing-diary';

export const diaryRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Viewings'];
  const config = { access: 'work-clients' } as const;
  const address = { tags, response: { 200: calendarAddress } };

  app.get(
    '/api/viewings',
    {
      config,
      schema: {
        tags,
        summary: "The caller's viewings in a period, or as a manager the firm's",
        querystring: diaryQuery,
        response: { 200: z.array(diaryEntry) },
      },
    },
    (request) => readDiary(db, callerOf(request), request.query),
  );

  app.put(
    '/api/viewings/:id/outcome',
    {
      config,
      schema: { tags, summary: 'Say how a viewing went', params: idParams, body: outcomeInput },
    },
    async (request, reply) => {
      await recordOutcome(db, actOf(request), request.params.id, request.body);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/calendar-address',
    {
      config,
      schema: { ...address, summary: "Where a calendar subscribes to the caller's viewings" },
    },
    (request) => readAddress(db, callerOf(request).id),
  );

  app.put(
    '/api/calendar-address',
    { config, schema: { ...address, summary: 'Make a new one, which ends the one before' } },
    async (request) => {
      await calendarLink.issue(db, callerOf(request).id);
      return readAddress(db, callerOf(request).id);
    },
  );

  app.delete(
    '/api/calendar-address',
    { config, schema: { tags, summary: 'End it' } },
    async (request, reply) => {
      await calendarLink.end(db, [callerOf(request).id]);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/calendars/:token/viewings.ics',
    {
      config: { access: 'public' },
      // A calendar can send no header, so the address is the secret, and stays out of the log.
      logLevel: 'warn',
      schema: {
        tags,
        summary: 'The calendar at that address',
        params: z.object({ token: z.string().regex(/^[\w-]+$/) }),
      },
    },
    async (request, reply) => {
      const calendar = await calendarAt(db, request.params.token);
      return reply
        .headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' })
        .type('text/calendar; charset=utf-8')
        .send(calendar);
    },
  );
};
