import { idParams } from '@agent-panel/validation/core';
import { clientEvent } from '@agent-panel/validation/deals';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { readClientTimeline } from './client-timeline';

/** Here, above the contacts, because it ends with their deals. */
export const timelineRoutes: Routes = async (app) => {
  app.get(
    '/api/contacts/:id/timeline',
    {
      config: { access: 'work-clients' },
      schema: {
        tags: ['Clients'],
        summary: "A person's leads, listings, shortlists, viewings and deals, newest first",
        params: idParams,
        response: { 200: z.array(clientEvent) },
      },
    },
    (request) => readClientTimeline(app.db, callerOf(request), request.params.id),
  );
};
