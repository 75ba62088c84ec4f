import {
  availabilityInput,
  listingCounts,
  listingHistory,
  listingOutput,
  listingQuery,
  listingSearchQuery,
  listingSubmission,
  listingUpdate,
} from '@agent-panel/validation/listings';
import { idParams, pageOf } from '@agent-panel/validation/core';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { HttpError } from '../../platform/http/http-error';
import { translatorFor } from '../../platform/http/languages';
import type { Routes } from '../../platform/http/routes';
import { audit } from '../firms';
import { releaseMediaOf } from '../media';
import { changeAvailability } from './listing-availability';
import { createListing, editListing, findOwnListing } from './listing-changes';
import { readHistory } from './listing-history';
import { countListings, findListing, readListing, searchListings } from './listing-queries';
import { deleteListings, listingWithId } from './listing-writer';
import { tellDeveloper } from './review-notices';

function draftSubmitted(id: number): HttpError {
  const message = 'This draft has already been sent for review, with other details.';
  return new HttpError(409, message, [{ field: 'draftId', message, existingId: id }]).withCode(
    'key-reused',
  );
}

export const listingRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Properties'];
  const agents = { access: 'sell' } as const;
  const owners = { access: 'change-listings' } as const;

  app.get(
    '/api/property/search',
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: 'Search the properties that the caller may see',
        querystring: listingSearchQuery,
        response: { 200: pageOf(listingOutput) },
      },
    },
    (request) => searchListings(db, request, request.query),
  );

  app.get(
    '/api/property/counts',
    {
      config: agents,
      schema: {
        tags,
        summary: "The caller's properties, counted by approval",
        response: { 200: listingCounts },
      },
    },
    (request) => countListings(db, callerOf(request).id),
  );

  app.get(
    '/api/property/:id',
    {
      config: { access: 'optional' },
      schema: {
        tags,
        summary: 'One property; without a token, only a public one',
        params: idParams,
        querystring: listingQuery,
        response: { 200: listingOutput },
      },
    },
    (request) => readListing(db, request, request.params.id, request.query),
  );

  app.get(
    '/api/property/:id/history',
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: "A property's changes and reviews, with who made them, newest first",
        params: idParams,
        response: { 200: listingHistory },
      },
    },
    (request) => readHistory(db, callerOf(request), request.params.id, translatorFor(request)),
  );

  app.post(
    '/api/property',
    {
      config: agents,
      schema: {
        tags,
        summary: 'Submit a property for review',
        headers: createHeaders,
        body: listingSubmission,
        response: { 201: listingOutput },
      },
    },
    async (request, reply) => {
      const agent = callerOf(request);
      const { draftId, originDraftId, ...listing } = request.body;
      // A draft is one property, from however many devices it is sent.
      const origin = originDraftId ?? draftId;
      const id = await createOnce(
        request,
        async (trx) => {
          const created = await createListing(trx, agent, request.body);
          await tellDeveloper(trx, await findListing(trx, agent, created));
          return created;
        },
        origin
          ? { key: `draft:${origin}`, content: JSON.stringify(listing), changed: draftSubmitted }
          : {},
      );
      return reply.code(201).send(await readListing(db, request, id));
    },
  );

  app.put(
    '/api/property',
    {
      config: owners,
      schema: {
        tags,
        summary:
          'Replace a property, which sends it back for review; or, with keepLive, send changes',
        body: listingUpdate,
        response: { 200: listingOutput },
      },
    },
    async (request) => {
      const agent = callerOf(request);
      await editListing(db, agent, await findOwnListing(db, agent, request.body.id), request.body);
      return readListing(db, request, request.body.id);
    },
  );

  app.put(
    '/api/property/availability/:id',
    {
      config: owners,
      schema: {
        tags,
        summary: "Change a property's availability, which needs no review",
        params: idParams,
        body: availabilityInput,
        response: { 200: listingOutput },
      },
    },
    async (request) => {
      const agent = callerOf(request);
      const { id } = await findOwnListing(db, agent, request.params.id);
      await changeAvailability(db, id, request.body.availability, {
        actorId: agent.id,
        cause: 'form',
      });
      return readListing(db, request, id);
    },
  );

  app.delete(
    '/api/property/:id',
    { config: owners, schema: { tags, summary: 'Delete a property for good', params: idParams } },
    async (request, reply) => {
      const agent = callerOf(request);
      const listing = await findOwnListing(db, agent, request.params.id);
      await db.transaction().execute(async (trx) => {
        const history = await trx
          .selectFrom('listingEvents')
          .select(['changes', 'proposed'])
          .where('listingId', '=', listing.id)
          .execute();
        await deleteListings(trx, listingWithId(listing.id));
        if (listing.firmId !== null)
          await audit(trx, listing.firmId, {
            kind: 'deleted',
            actorId: agent.id,
            what: `${listing.reference} · ${listing.name}`,
          });
        await releaseMediaOf(trx, agent.id, [listing, ...history]);
      });
      return reply.code(204).send();
    },
  );
};
