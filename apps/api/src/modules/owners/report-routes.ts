import { idParams } from '@agent-panel/validation/core';
import {
  linkHeaders,
  ownerReport,
  proposalAnswer,
  proposalInput,
  reportSetUp,
  type ReportSetUp,
} from '@agent-panel/validation/deals';
import { callerOf, type Caller } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import type { Routes } from '../../platform/http/routes';
import { linkLimit } from '../links';
import { findPrivateListing, listingsAmong } from '../listings';
import { readReport } from './owner-report';
import { answerProposal, proposalsOf, proposePrice, withdrawProposals } from './price-proposals';
import { endReportLinks, openReportLink, renewReportLink, reportLinkOf } from './report-links';

export const reportRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Owners'];
  const config = { access: 'work-clients' } as const;
  const byId = { tags, params: idParams };
  const one = { ...byId, response: { 200: reportSetUp } };
  const forOwner = { tags, headers: linkHeaders, response: { 200: ownerReport } };

  async function readSetUp(caller: Caller, listingId: number): Promise<ReportSetUp> {
    const listing = await findPrivateListing(db, caller, listingId);
    return { link: await reportLinkOf(db, listingId), proposals: await proposalsOf(db, listing) };
  }

  app.get(
    '/api/property/:id/report',
    {
      config,
      schema: { ...one, summary: "The link to a property's report, and the prices proposed there" },
    },
    (request) => readSetUp(callerOf(request), request.params.id),
  );

  app.put(
    '/api/property/:id/report/link',
    { config, schema: { ...one, summary: 'Make a new link, which ends the one before' } },
    async (request) => {
      await renewReportLink(db, callerOf(request), request.params.id);
      return readSetUp(callerOf(request), request.params.id);
    },
  );

  app.delete(
    '/api/property/:id/report/link',
    { config, schema: { ...byId, summary: 'End the link' } },
    async (request, reply) => {
      const { id } = await findPrivateListing(db, callerOf(request), request.params.id);
      await endReportLinks(db, listingsAmong([id]));
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/property/:id/report/proposal',
    {
      config,
      schema: {
        ...byId,
        summary: 'Propose a new price to the owner',
        headers: createHeaders,
        body: proposalInput,
        response: { 201: reportSetUp },
      },
    },
    async (request, reply) => {
      const [caller, { id }] = [callerOf(request), request.params];
      await createOnce(request, (trx) => proposePrice(trx, caller, id, request.body));
      return reply.code(201).send(await readSetUp(caller, id));
    },
  );

  app.delete(
    '/api/property/:id/report/proposal',
    { config, schema: { ...byId, summary: 'Withdraw the one that waits for an answer' } },
    async (request, reply) => {
      const { id } = await findPrivateListing(db, callerOf(request), request.params.id);
      await withdrawProposals(db, [id]);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/links/report',
    {
      config: { access: 'public' },
      schema: { ...forOwner, summary: 'The report, for the holder of its link' },
    },
    (request) => readReport(db, request.headers['link-token']),
  );

  app.put(
    '/api/links/report/proposals/:id',
    {
      config: { access: 'public' },
      preHandler: linkLimit(app),
      schema: {
        ...forOwner,
        summary: 'Agree to a proposed price, or decline it',
        params: idParams,
        body: proposalAnswer,
      },
    },
    async ({ headers, params, body }) => {
      await atomically(db, async (trx) => {
        const { listingId } = await openReportLink(trx, headers['link-token']);
        await answerProposal(trx, listingId, params.id, body.answer);
      });
      return readReport(db, headers['link-token']);
    },
  );
};
