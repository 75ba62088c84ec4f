import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import {
  boardQuery,
  dealBoard,
  dealChange,
  dealInput,
  dealOutput,
  dealRow,
  dealsQuery,
  dueRenewal,
  offerInput,
  paymentInput,
  renewalInput,
  stageInput,
  type Deal,
} from '@agent-panel/validation/deals';
import type { FastifyRequest } from 'fastify';
import { callerOf, type Caller } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import type { Routes } from '../../platform/http/routes';
import { createDeal } from './create-deal';
import { changeDeal } from './deal-changes';
import { addOffer, removeOffer } from './deal-offers';
import { listDeals, readBoard, readDeal } from './deal-queries';
import { markPaid } from './money/receipts';
import { deleteDeal, moveDeal } from './move-deal';
import { listRenewals, startRenewal } from './renewals';

export const dealRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Deals'];
  const config = { access: 'work-clients' } as const;
  const readers = { access: 'see-deals' } as const;
  const one = { tags, params: idParams, response: { 200: dealOutput } };
  const created = { tags, headers: createHeaders, response: { 201: dealOutput } };

  async function answerAfter(
    request: FastifyRequest & { params: { id: number } },
    change: (caller: Caller, id: number) => Promise<unknown>,
  ): Promise<Deal> {
    await change(callerOf(request), request.params.id);
    return readDeal(db, callerOf(request), request.params.id);
  }

  app.get(
    '/api/deals',
    {
      config: readers,
      schema: {
        tags,
        summary: "The caller's deals, or as a manager the firm's, the last changed first",
        querystring: dealsQuery,
        response: { 200: pageOf(dealRow) },
      },
    },
    (request) => listDeals(db, callerOf(request), request.query),
  );

  app.get(
    '/api/deals/board',
    {
      config: readers,
      schema: {
        tags,
        summary: "The first page of each stage's deals",
        querystring: boardQuery,
        response: { 200: dealBoard },
      },
    },
    (request) => readBoard(db, callerOf(request), request.query),
  );

  app.post(
    '/api/deals',
    {
      config,
      schema: {
        ...created,
        summary: 'Open a deal, with its price as the first offer',
        body: dealInput,
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const id = await createOnce(request, (trx) => createDeal(trx, caller, request.body));
      return reply.code(201).send(await readDeal(db, caller, id));
    },
  );

  app.get(
    '/api/renewals',
    {
      config,
      schema: {
        tags,
        summary: 'The tenancies that are about to end, soonest first',
        querystring: pageQuery,
        response: { 200: pageOf(dueRenewal) },
      },
    },
    (request) => listRenewals(db, callerOf(request), request.query),
  );

  app.post(
    '/api/renewals',
    {
      config,
      schema: {
        ...created,
        summary: "Open the deal for a tenancy's next term, or give the one that is open",
        body: renewalInput,
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const id = await createOnce(request, (trx) => startRenewal(trx, caller, request.body));
      return reply.code(201).send(await readDeal(db, caller, id));
    },
  );

  app.get(
    '/api/deals/:id',
    { config: readers, schema: { ...one, summary: 'A deal, with its offers' } },
    (request) => readDeal(db, callerOf(request), request.params.id),
  );

  app.patch(
    '/api/deals/:id',
    {
      config,
      schema: { ...one, summary: 'Change its price, client or commission', body: dealChange },
    },
    (request) => answerAfter(request, (caller, id) => changeDeal(db, caller, id, request.body)),
  );

  app.delete(
    '/api/deals/:id',
    { config, schema: { tags, summary: 'Delete one that is not won', params: idParams } },
    async (request, reply) => {
      await deleteDeal(db, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/deals/:id/stage',
    {
      config,
      schema: {
        ...one,
        summary: "Move it, which sets the listing's availability and the lead's status",
        body: stageInput,
      },
    },
    (request) => answerAfter(request, (caller, id) => moveDeal(db, caller, id, request.body)),
  );

  app.put(
    '/api/deals/:id/payment',
    {
      config: readers,
      schema: {
        ...one,
        summary: 'Record all that is owed of its fee as received',
        body: paymentInput,
      },
    },
    (request) =>
      answerAfter(request, (caller, id) => markPaid(db, caller, id, request.body.paidOn)),
  );

  app.post(
    '/api/deals/:id/offers',
    {
      config,
      schema: {
        ...created,
        summary: 'Add an offer, which becomes its price',
        params: idParams,
        body: offerInput,
      },
    },
    async (request, reply) => {
      const deal = await answerAfter(request, (caller, id) =>
        createOnce(request, (trx) => addOffer(trx, caller, id, request.body).then(() => id)),
      );
      return reply.code(201).send(deal);
    },
  );

  app.delete(
    '/api/deals/:id/offers/:offerId',
    {
      config,
      schema: {
        ...one,
        summary: 'Remove an offer',
        params: idParams.extend({ offerId: idParams.shape.id }),
      },
    },
    (request) =>
      answerAfter(request, (caller, id) => removeOffer(db, caller, id, request.params.offerId)),
  );
};
