import { idParams } from '@agent-panel/validation/core';
import { dayPage, leadPage, personPage } from '@agent-panel/validation/clients';
import { zoneQuery } from '@agent-panel/validation/leads';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { readDay } from './read-day';
import { readLeadPage, readPersonPage } from './read-pages';

/** Each gives a whole screen in one answer. */
export const pageRoutes: Routes = async (app) => {
  const { db } = app;
  const config = { access: 'work-clients' } as const;
  const zoned = { tags: ['Clients'], querystring: zoneQuery };

  app.get(
    '/api/today',
    {
      config,
      schema: {
        ...zoned,
        summary: "The caller's new leads, due tasks and next viewings",
        response: { 200: dayPage },
      },
    },
    (request) => readDay(db, callerOf(request), request.query.timeZone),
  );

  app.get(
    '/api/enquiries/:id/page',
    {
      config: { access: 'signed-in' },
      schema: {
        ...zoned,
        summary: 'A lead, with all that its dialog shows',
        params: idParams,
        response: { 200: leadPage },
      },
    },
    (request) => readLeadPage(db, callerOf(request), request.params.id, request.query.timeZone),
  );

  app.get(
    '/api/contacts/:id/page',
    {
      config,
      schema: {
        ...zoned,
        summary: 'A person, with all that their page shows',
        params: idParams,
        response: { 200: personPage },
      },
    },
    (request) => readPersonPage(db, callerOf(request), request.params.id, request.query.timeZone),
  );
};
