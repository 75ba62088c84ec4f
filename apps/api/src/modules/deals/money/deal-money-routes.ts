import { idParams } from '@agent-panel/validation/core';
import {
  cancellationInput,
  creditNoteInput,
  dealMoney,
  instalmentsInput,
  invoiceInput,
  invoiceOutput,
  sharesInput,
  transferInput,
  type Invoice,
} from '@agent-panel/validation/deals';
import { callerOf } from '../../../platform/access/caller';
import { createHeaders, createOnce } from '../../../platform/http/create-once';
import type { Routes } from '../../../platform/http/routes';
import { cancelDeal } from './cancel-deal';
import { issueCreditNote, issueInvoice, presentInvoice } from './invoices';
import { readMoney } from './read-money';
import { addReceipt, voidReceipt } from './receipts';
import { setInstalments } from './set-instalments';
import { setShares } from './set-shares';

/** Who may record a deal's money depends on the deal, so each change checks that itself. */
export const dealMoneyRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Money'];
  const config = { access: 'see-deals' } as const;
  const one = { tags, params: idParams, response: { 200: dealMoney } };
  const creates = { tags, params: idParams, headers: createHeaders };

  const issued = async (id: number): Promise<Invoice> =>
    presentInvoice(
      await db.selectFrom('invoices').selectAll().where('id', '=', id).executeTakeFirstOrThrow(),
    );

  app.get(
    '/api/deals/:id/money',
    { config, schema: { ...one, summary: "A deal's instalments, receipts, invoices and shares" } },
    (request) => readMoney(db, callerOf(request), request.params.id),
  );

  app.put(
    '/api/deals/:id/instalments',
    {
      config,
      schema: { ...one, summary: 'Say who pays the fee, and when', body: instalmentsInput },
    },
    async (request) => {
      await setInstalments(db, callerOf(request), request.params.id, request.body);
      return readMoney(db, callerOf(request), request.params.id);
    },
  );

  app.put(
    '/api/deals/:id/shares',
    { config, schema: { ...one, summary: 'Say which members share it', body: sharesInput } },
    async (request) => {
      await setShares(db, callerOf(request), request.params.id, request.body);
      return readMoney(db, callerOf(request), request.params.id);
    },
  );

  app.put(
    '/api/deals/:id/cancellation',
    {
      config,
      schema: {
        ...one,
        summary: 'Lose a deal that has money, which credits its invoices and takes back pay',
        body: cancellationInput,
      },
    },
    async (request) => {
      await cancelDeal(db, callerOf(request), request.params.id, request.body);
      return readMoney(db, callerOf(request), request.params.id);
    },
  );

  app.post(
    '/api/instalments/:id/receipts',
    {
      config,
      schema: {
        ...creates,
        summary: 'Record money that came in, or a refund',
        body: transferInput,
        response: { 201: dealMoney },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const dealId = await createOnce(request, (trx) =>
        addReceipt(trx, caller, request.params.id, request.body),
      );
      return reply.code(201).send(await readMoney(db, caller, dealId));
    },
  );

  app.put(
    '/api/receipts/:id/void',
    { config, schema: { ...one, summary: 'Void a receipt, or a refund' } },
    async (request) =>
      readMoney(db, callerOf(request), await voidReceipt(db, callerOf(request), request.params.id)),
  );

  app.post(
    '/api/instalments/:id/invoices',
    {
      config,
      schema: {
        ...creates,
        summary: 'Issue its invoice, under the next number',
        body: invoiceInput,
        response: { 201: invoiceOutput },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, (trx) =>
        issueInvoice(trx, callerOf(request), request.params.id, request.body),
      );
      return reply.code(201).send(await issued(id));
    },
  );

  app.post(
    '/api/invoices/:id/credit-notes',
    {
      config,
      schema: {
        ...creates,
        summary: 'Correct an invoice',
        body: creditNoteInput,
        response: { 201: invoiceOutput },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, (trx) =>
        issueCreditNote(trx, callerOf(request), request.params.id, request.body),
      );
      return reply.code(201).send(await issued(id));
    },
  );
};
