import { idParams } from '@agent-panel/validation/core';
import {
  linkHeaders,
  markInput,
  markOutput,
  sentShortlist,
  shortlistInput,
  shownShortlist,
} from '@agent-panel/validation/deals';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { linkLimit } from '../links';
import { readBuyer } from './matches';
import { createShortlist, endShortlist } from './shortlist-store';
import { markListing, readShortlist } from './shown-shortlist';

export const shortlistRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Buyers and tenants'];
  const config = { access: 'work-clients' } as const;

  app.post(
    '/api/shortlists',
    {
      config,
      schema: {
        tags,
        summary: 'Make one link to several properties, for the client of a lead',
        headers: createHeaders,
        body: shortlistInput,
        response: { 201: sentShortlist },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const id = await createOnce(request, (trx) => createShortlist(trx, caller, request.body));
      const { shortlists } = await readBuyer(db, caller, request.body.inquiryId);
      const made = shortlists.find((list) => list.id === id);
      if (!made) throw notFound('Shortlist');
      return reply.code(201).send(made);
    },
  );

  app.delete(
    '/api/shortlists/:id/link',
    {
      config,
      schema: {
        tags,
        summary: "End a shortlist's link. The client's answers stay",
        params: idParams,
      },
    },
    async (request, reply) => {
      await endShortlist(db, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/links/shortlist',
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: 'A shortlist, for the holder of its link',
        headers: linkHeaders,
        response: { 200: shownShortlist },
      },
    },
    (request) => readShortlist(db, request.headers['link-token']),
  );

  app.patch(
    '/api/links/shortlist/properties/:id',
    {
      config: { access: 'public' },
      preHandler: linkLimit(app),
      schema: {
        tags,
        summary: 'Say whether one of its properties is liked, or ask to view it',
        headers: linkHeaders,
        params: idParams,
        body: markInput,
        response: { 200: markOutput },
      },
    },
    ({ headers, params, body }) =>
      atomically(db, (trx) => markListing(trx, headers['link-token'], params.id, body)),
  );
};
