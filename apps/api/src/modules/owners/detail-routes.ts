import { idParams, pageOf } from '@agent-panel/validation/core';
import { filesQuery, listingFile, privateDetailsInput } from '@agent-panel/validation/deals';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { listFiles, readFile } from './detail-queries';
import { saveDetails } from './detail-store';

export const detailRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Owners'];
  const config = { access: 'work-clients' } as const;
  const one = { tags, params: idParams, response: { 200: listingFile } };

  app.get(
    '/api/property/:id/private',
    {
      config,
      schema: {
        ...one,
        summary: "A property's owner, unit and tenancy, for its agent and the firm's managers",
      },
    },
    (request) => readFile(db, callerOf(request), request.params.id),
  );

  app.put(
    '/api/property/:id/private',
    {
      config,
      schema: {
        ...one,
        summary: 'Change them, with no review. Left out is unchanged, and null clears',
        body: privateDetailsInput,
      },
    },
    async (request) => {
      await saveDetails(db, callerOf(request), request.params.id, request.body);
      return readFile(db, callerOf(request), request.params.id);
    },
  );

  app.get(
    '/api/private-details',
    {
      config,
      schema: {
        tags,
        summary: 'Search those that the caller may see',
        querystring: filesQuery,
        response: { 200: pageOf(listingFile) },
      },
    },
    (request) => listFiles(db, callerOf(request), request.query),
  );
};
