import {
  holdCauses,
  listingChoice,
  portalListingPage,
  portalListings,
  portalListingsQuery,
  ticksInput,
  ticksOutcome,
} from '@agent-panel/validation/portals';
import { callerOf } from '../../../platform/access/caller';
import { translatorFor } from '../../../platform/http/languages';
import type { Routes } from '../../../platform/http/routes';
import { readPage } from '../../../platform/search/read-page';
import { advertiserOf } from '../advertisers';
import { updateAdverts } from '../sync-portals';
import { countCauses } from './causes';
import { chooseListings, matchingListings } from './choose-listings';
import { readPlacements } from './placements';
import { refreshAdverts } from './refresh-adverts';
import { setTicks } from './set-ticks';

export const tickRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Portals'];
  const config = { access: 'change-listings' } as const;

  app.get(
    '/api/portals/listings',
    {
      config,
      schema: {
        tags,
        summary: 'The listings that the caller may tick, with their state on each portal',
        querystring: portalListingsQuery,
        response: { 200: portalListingPage },
      },
    },
    async (request) => {
      const [caller, { query }] = [callerOf(request), request];
      const page = await readPage(matchingListings(db, caller, query), query, ({ id }) => id);
      return {
        ...page,
        content: await readPlacements(
          db,
          advertiserOf(caller),
          page.content,
          translatorFor(request),
        ),
      };
    },
  );

  app.get(
    '/api/portals/causes',
    {
      config,
      schema: {
        tags,
        summary:
          'Why those listings are held, refused or warned about, and how many for each cause',
        response: { 200: holdCauses },
      },
    },
    async (request) => {
      await refreshAdverts(db, advertiserOf(callerOf(request)));
      return countCauses(db, callerOf(request), translatorFor(request));
    },
  );

  app.post(
    '/api/portals/listings/find',
    {
      config,
      schema: {
        tags,
        summary: 'The same, for up to 1,000 listings by id',
        body: listingChoice,
        response: { 200: portalListings },
      },
    },
    async (request) => {
      const caller = callerOf(request);
      const ids = await chooseListings(db, caller, request.body.listingIds);
      return readPlacements(db, advertiserOf(caller), ids, translatorFor(request));
    },
  );

  app.put(
    '/api/portals/ticks',
    {
      config,
      schema: {
        tags,
        summary: 'Put listings on portals, or take them off',
        body: ticksInput,
        response: { 200: ticksOutcome },
      },
    },
    (request) =>
      db.transaction().execute(async (trx) => {
        const caller = callerOf(request);
        const ownerId = advertiserOf(caller);
        const ids = await chooseListings(trx, caller, request.body.listings);
        await setTicks(trx, ownerId, ids, request.body.portals);
        await updateAdverts.queue(trx, { ownerId });
        return { listings: ids.length };
      }),
  );
};
