import { Readable } from 'node:stream';
import { firmWhere } from '@agent-panel/domain/core';
import {
  comingViewings as comingViewingsOutput,
  contactQuery,
  followUpInput,
  inquiryActivity,
  inquiryFilters,
  inquiryOutput,
  leadCorrection,
  leadDetails,
  leadInput,
  heatInput,
  knownContact,
  weeklyInquiries,
  zoneQuery,
} from '@agent-panel/validation/leads';
import { idParams } from '@agent-panel/validation/core';
import { accountOf, callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { createRateLimit, type RateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { auditExport } from '../firms';
import { colleagueWithContact } from './colleagues-client';
import { correctLead } from './correct-lead';
import { exportInquiries } from './export-inquiries';
import { comingViewings, inquiriesByWeek } from './inquiry-agenda';
import { changeInquiry, setHeat } from './inquiry-changes';
import { matchingInquiries, readInquiry } from './inquiry-queries';
import { readActivity } from './lead-activity';
import { createLead } from './new-inquiries';
import { withSameContact } from './same-contact';
import { actOf } from './timeline';

export const leadRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Inquiries'];
  const config = { access: 'signed-in' } as const;
  const perAccount = (what: string, max: number): RateLimit['enforce'] =>
    createRateLimit(app, {
      what,
      max,
      minutes: 10,
      keyOf: accountOf,
    }).enforce;

  app.post(
    '/api/enquiries/leads',
    {
      config: { access: 'sell' },
      preHandler: perAccount('leads', 300),
      schema: {
        tags,
        summary: 'Add a lead by hand',
        headers: createHeaders,
        body: leadInput,
        response: { 201: inquiryOutput },
      },
    },
    async (request, reply) => {
      const agent = callerOf(request);
      const id = await createOnce(request, (trx) => createLead(trx, agent, request.body));
      return reply.code(201).send(await readInquiry(db, agent, id));
    },
  );

  app.put(
    '/api/enquiries/:id/details',
    {
      config: { access: 'sell' },
      schema: {
        tags,
        summary: "Correct a lead's name, phone, email and listing",
        params: idParams,
        body: leadDetails,
        response: { 200: inquiryOutput },
      },
    },
    (request) => correctLead(db, callerOf(request), request.params.id, request.body),
  );

  app.patch(
    '/api/enquiries/:id/details',
    {
      config: { access: 'sell' },
      schema: {
        tags,
        summary: 'Correct some of them. What is left out stays, and null clears',
        params: idParams,
        body: leadCorrection,
        response: { 200: inquiryOutput },
      },
    },
    (request) => correctLead(db, callerOf(request), request.params.id, request.body),
  );

  app.get(
    '/api/enquiries/same-contact',
    {
      config,
      schema: {
        tags,
        summary: "The caller's inquiries from a phone number or an email address",
        querystring: contactQuery,
        response: { 200: knownContact },
      },
    },
    async (request) => ({
      ...(await withSameContact(db, callerOf(request), request.query)),
      colleague: await colleagueWithContact(db, callerOf(request), request.query),
    }),
  );

  app.get(
    '/api/enquiries/:id/activity',
    {
      config,
      schema: {
        tags,
        summary:
          "An inquiry's listing, timeline and viewings, and the same person's other inquiries",
        params: idParams,
        response: { 200: inquiryActivity },
      },
    },
    async (request) => {
      const caller = callerOf(request);
      return readActivity(db, caller, await readInquiry(db, caller, request.params.id));
    },
  );

  app.put(
    '/api/enquiries/:id/heat',
    {
      config: { access: 'change-leads' },
      schema: {
        tags,
        summary: 'Mark a lead as hot, warm or nurture. Null clears it',
        params: idParams,
        body: heatInput,
        response: { 200: inquiryOutput },
      },
    },
    (request) => setHeat(db, actOf(request), request.params.id, request.body.heat),
  );

  app.patch(
    '/api/enquiries/follow-up/:id',
    {
      config: { access: 'change-leads' },
      schema: {
        tags,
        summary: "Set an inquiry's next follow-up",
        params: idParams,
        body: followUpInput,
        response: { 200: inquiryOutput },
      },
    },
    (request) => changeInquiry(db, actOf(request), request.params.id, request.body),
  );

  app.get(
    '/api/enquiries/viewings',
    {
      config,
      schema: {
        tags,
        summary: "The caller's next viewings, from the start of today",
        querystring: zoneQuery,
        response: { 200: comingViewingsOutput },
      },
    },
    (request) => comingViewings(db, callerOf(request), request.query.timeZone),
  );

  app.get(
    '/api/enquiries/weekly',
    {
      config,
      schema: {
        tags,
        summary: 'Inquiries per week, with the median time to first response',
        querystring: zoneQuery,
        response: { 200: weeklyInquiries },
      },
    },
    (request) => inquiriesByWeek(db, callerOf(request), request.query.timeZone),
  );

  app.get(
    '/api/enquiries/export-csv',
    {
      config: { access: 'export-leads' },
      preHandler: perAccount('exports', 30),
      schema: { tags, summary: 'The matching inquiries as CSV', querystring: inquiryFilters },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const matches = matchingInquiries(db, caller, request.query);
      const isManager = firmWhere(caller, 'manage-firm') !== null;
      await auditExport(db, caller, 'leads');
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', 'attachment; filename="inquiries.csv"')
        .send(Readable.from(exportInquiries(matches, request.query.timeZone, isManager)));
    },
  );
};
