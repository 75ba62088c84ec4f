import { bookOf } from '@agent-panel/domain/core';
import { ownSources } from '@agent-panel/validation/leads';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Routes } from '../../platform/http/routes';
import { setSources, sourcesOf } from './sources';

export const sourceRoutes: Routes = async (app) => {
  const { db } = app;
  const schema = { tags: ['Inquiries'], response: { 200: ownSources } };

  app.get(
    '/api/enquiries/sources',
    {
      config: { access: 'signed-in' },
      schema: { ...schema, summary: "The sources that the caller's firm has added" },
    },
    async (request) => ({ sources: await sourcesOf(db, bookOf(callerOf(request))) }),
  );

  app.put(
    '/api/enquiries/sources',
    {
      config: { access: 'keep-sources' },
      schema: {
        ...schema,
        summary: 'Replace that list. Leads keep the source that they have',
        body: ownSources,
      },
    },
    async (request) => {
      const ownerId = bookOf(callerOf(request));
      await atomically(db, (trx) => setSources(trx, ownerId, request.body.sources));
      return { sources: await sourcesOf(db, ownerId) };
    },
  );
};
