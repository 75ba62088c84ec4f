import { idParams } from '@agent-panel/validation/core';
import { listingOutput, reviewChanges } from '@agent-panel/validation/listings';
import { callerOf } from '../../platform/access/caller';
import { translatorFor } from '../../platform/http/languages';
import type { Routes } from '../../platform/http/routes';
import { findOwnListing, withdrawPendingEdit } from './listing-changes';
import { readChangesSinceReview } from './listing-history';
import { readListing } from './listing-queries';

export const pendingEditRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Properties'];

  app.delete(
    '/api/property/:id/pending-edit',
    {
      config: { access: 'change-listings' },
      schema: {
        tags,
        summary: 'Withdraw the changes that wait beside a property',
        params: idParams,
        response: { 200: listingOutput },
      },
    },
    async (request) => {
      const agent = callerOf(request);
      const { id } = await findOwnListing(db, agent, request.params.id);
      await withdrawPendingEdit(db, agent, id);
      return readListing(db, request, id);
    },
  );

  app.get(
    '/api/property/:id/changes',
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: 'How a property differs from what was last approved or rejected',
        params: idParams,
        response: { 200: reviewChanges },
      },
    },
    (request) =>
      readChangesSinceReview(db, callerOf(request), request.params.id, translatorFor(request)),
  );
};
