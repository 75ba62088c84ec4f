import { ROLE } from '@agent-panel/domain/core';
import { pageOf } from '@agent-panel/validation/core';
import {
  availabilityChanges,
  changeOutcome,
  ownListing,
  ownListingsQuery,
  priceChanges,
} from '@agent-panel/validation/listings';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { changeAvailabilities, changePrices } from './change-several';
import { listOwnListings } from './own-listing-list';

export const ownListingRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Properties'];
  const config = { access: [ROLE.agent] };

  app.get(
    '/api/property/mine',
    {
      config,
      schema: {
        tags,
        summary: "The caller's properties in any state, in brief",
        querystring: ownListingsQuery,
        response: { 200: pageOf(ownListing) },
      },
    },
    (request) => listOwnListings(db, callerOf(request).id, request.query),
  );

  app.put(
    '/api/property/prices',
    {
      config,
      schema: {
        tags,
        summary: 'Change the prices of several properties, which is an edit of each',
        body: priceChanges,
        response: { 200: changeOutcome },
      },
    },
    (request) => changePrices(db, callerOf(request).id, request.body),
  );

  app.put(
    '/api/property/availability',
    {
      config,
      schema: {
        tags,
        summary: 'Change the availability of several properties',
        body: availabilityChanges,
        response: { 200: changeOutcome },
      },
    },
    (request) => changeAvailabilities(db, callerOf(request).id, request.body),
  );
};
