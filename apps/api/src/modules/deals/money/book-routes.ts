import { Readable } from 'node:stream';
import { bookOf, firmOf } from '@agent-panel/domain/core';
import { id, idParams, pageOf } from '@agent-panel/validation/core';
import {
  billingInput,
  billingOutput,
  invoiceOutput,
  memberShareInput,
  MONEY_EXPORTS,
  owedOutput,
  owedQuery,
  payee,
  statementOutput,
  transferInput,
  wordsQuery,
} from '@agent-panel/validation/deals';
import { periodQuery } from '@agent-panel/validation/firms';
import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import * as z from 'zod';
import { callerOf } from '../../../platform/access/caller';
import { atomically } from '../../../platform/database/atomically';
import { createHeaders, createOnce } from '../../../platform/http/create-once';
import { HttpError } from '../../../platform/http/http-error';
import { createRateLimit } from '../../../platform/http/rate-limits';
import type { Routes } from '../../../platform/http/routes';
import { readPage } from '../../../platform/search/read-page';
import { auditExport, requireFirm } from '../../firms';
import {
  addPayout,
  findPayee,
  listPayees,
  readStatement,
  setUsualShare,
  voidPayout,
} from './agents-pay';
import { billingOf, saveBilling } from './billing-details';
import { exportMoney } from './export-money';
import { presentInvoice } from './invoices';
import { listOwed } from './owed-to-us';

/** The money of all of a firm's deals, or of an agent's in none. */
export const bookRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Money'];
  const config = { access: 'keep-books' } as const;
  const payers = { access: 'settle-firm-deals' } as const;
  const billing = { tags, response: { 200: billingOutput } };
  const book = (request: FastifyRequest): number => bookOf(callerOf(request));
  const exports = createRateLimit(app, {
    what: 'exports',
    max: 30,
    minutes: 10,
    keyOf: (request) => `money:${callerOf(request).id}`,
  });

  app.get(
    '/api/money/billing',
    { config, schema: { ...billing, summary: 'The name, address and TRN that invoices show' } },
    (request) => billingOf(db, book(request)),
  );

  app.put(
    '/api/money/billing',
    {
      config,
      schema: { ...billing, summary: 'Change them, for new invoices', body: billingInput },
    },
    async (request) => {
      await atomically(db, (trx) => saveBilling(trx, callerOf(request), request.body));
      return billingOf(db, book(request));
    },
  );

  app.get(
    '/api/money/owed',
    {
      config,
      schema: {
        tags,
        summary: 'What is owed to us, by age',
        querystring: owedQuery,
        response: { 200: owedOutput },
      },
    },
    (request) => listOwed(db, callerOf(request), request.query),
  );

  app.get(
    '/api/invoices',
    {
      config,
      schema: {
        tags,
        summary: 'Invoices and credit notes, newest first. `q` is part of a number',
        querystring: wordsQuery,
        response: { 200: pageOf(invoiceOutput) },
      },
    },
    (request) => {
      const part = request.query.q?.trim().toUpperCase();
      const invoices = db
        .selectFrom('invoices')
        .selectAll()
        .where('bookId', '=', book(request))
        .$if(Boolean(part), (all) =>
          all.where(sql<boolean>`replace(number, ${part}, '') <> number`),
        )
        .orderBy('id', 'desc');
      return readPage(invoices, request.query, presentInvoice);
    },
  );

  app.get(
    '/api/money/export-csv',
    {
      config,
      preHandler: exports.enforce,
      schema: {
        tags,
        summary: "A period's invoices, receipts or agents' pay, as CSV",
        querystring: periodQuery.safeExtend({ what: z.enum(MONEY_EXPORTS).default('invoices') }),
      },
    },
    async (request, reply) => {
      const { what, ...period } = request.query;
      await auditExport(db, callerOf(request), what);
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', `attachment; filename="${what}.csv"`)
        .send(Readable.from(exportMoney(db, book(request), what, period)));
    },
  );

  app.get(
    '/api/money/agents',
    {
      config: payers,
      schema: { tags, summary: 'What is owed to each agent', response: { 200: z.array(payee) } },
    },
    (request) => listPayees(db, book(request)),
  );

  app.put(
    '/api/money/agents/:id/share',
    {
      config: payers,
      schema: {
        tags,
        summary: "Set a member's own default share",
        params: idParams,
        body: memberShareInput,
        response: { 200: payee },
      },
    },
    async (request) => {
      const account = { bookId: book(request), memberId: request.params.id };
      await atomically(db, (trx) =>
        setUsualShare(trx, callerOf(request).id, account, request.body.agentPercent),
      );
      return findPayee(db, account);
    },
  );

  app.post(
    '/api/money/agents/:id/payouts',
    {
      config: payers,
      schema: {
        tags,
        summary: 'Record pay that went to an agent, or came back',
        params: idParams,
        headers: createHeaders,
        body: transferInput,
        response: { 201: payee },
      },
    },
    async (request, reply) => {
      const account = { bookId: book(request), memberId: request.params.id };
      await createOnce(request, (trx) =>
        addPayout(trx, callerOf(request).id, account, request.body),
      );
      return reply.code(201).send(await findPayee(db, account));
    },
  );

  app.put(
    '/api/payouts/:id/void',
    {
      config: payers,
      schema: { tags, summary: 'Void one that was recorded wrongly', params: idParams },
    },
    async (request, reply) => {
      await atomically(db, (trx) =>
        voidPayout(trx, callerOf(request).id, book(request), request.params.id),
      );
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/money/statement',
    {
      config: { access: 'see-deals' },
      schema: {
        tags,
        summary:
          "A member's pay in a period. Only managers and accountants can name another member",
        querystring: periodQuery.safeExtend({
          memberId: z.coerce.number<number>().pipe(id).optional(),
        }),
        response: { 200: statementOutput },
      },
    },
    async (request) => {
      const caller = callerOf(request);
      const { memberId = caller.id, ...period } = request.query;
      const bookId =
        memberId === caller.id ? firmOf(caller) : requireFirm(caller, 'settle-firm-deals');
      if (bookId === null) throw new HttpError(403, 'Only a member of a firm has a statement.');
      if (memberId !== caller.id) await findPayee(db, { bookId, memberId });
      return readStatement(db, { bookId, memberId }, period);
    },
  );
};
