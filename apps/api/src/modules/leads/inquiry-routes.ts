import { Readable } from 'node:stream';
import { can, phrase, ROLE } from '@agent-panel/domain/core';
import { idParams, pageOf } from '@agent-panel/validation/core';
import {
  inquiryInput,
  inquiryNoteInput,
  inquiryOutput,
  inquiryQuery,
  inquiryStatusInput,
  leadTeam,
  listedInquiry,
  type InquiryPage,
} from '@agent-panel/validation/leads';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { HttpError } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { asJsonArray } from '../../platform/http/stream-rows';
import { newestFirst } from './export-inquiries';
import { changeInquiry } from './inquiry-changes';
import { readInquiry, searchInquiries } from './inquiry-queries';
import { inquiriesOf, type InquiryOwner } from './inquiry-scope';
import { createInquiry } from './new-inquiries';
import { actOf } from './timeline';
import { inquiryLimit } from './visitors-leads';

const counts = z.object({ total: z.int(), pending: z.int(), resolved: z.int(), urgent: z.int() });
const pageWithCounts: z.ZodType<InquiryPage> = pageOf(listedInquiry).and(
  z.object({ counts, team: leadTeam.optional() }),
);

export const inquiryRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Inquiries'];
  const config = { access: 'signed-in' } as const;
  const many = { tags, response: { 200: z.array(inquiryOutput) } };
  const one = { tags, params: idParams, response: { 200: inquiryOutput } };

  const sendAll = async (reply: FastifyReply, owner: InquiryOwner): Promise<void> =>
    reply
      .type('application/json; charset=utf-8')
      .send(Readable.from(asJsonArray(newestFirst(inquiriesOf(db, owner))), { objectMode: false }));

  app.post(
    '/api/enquiries',
    {
      config: { access: 'public' },
      preHandler: inquiryLimit(app),
      schema: {
        tags,
        summary: 'Ask about a public property',
        headers: createHeaders,
        body: inquiryInput,
        response: { 201: z.object({ id: z.int() }) },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, (trx) => createInquiry(trx, request.body));
      return reply.code(201).send({ id });
    },
  );

  app.get(
    '/api/enquiries',
    { config, schema: { ...many, summary: "The caller's inquiries; all of them for an admin" } },
    (request, reply) => sendAll(reply, callerOf(request)),
  );

  for (const role of ['agent', 'agency', 'developer'] as const) {
    app.get(
      `/api/enquiries/${role}/:id`,
      {
        config,
        schema: { ...many, summary: `The inquiries of one ${role}`, params: idParams },
      },
      (request, reply) => {
        const caller = callerOf(request);
        const { id } = request.params;
        if ((caller.id !== id || caller.roleId !== ROLE[role]) && !can(caller, 'run-site'))
          throw new HttpError(
            403,
            phrase('These inquiries belong to another {{role}}.', { role: phrase(role) }),
          );
        return sendAll(reply, { id, roleId: ROLE[role] });
      },
    );
  }

  app.get(
    '/api/enquiries/search',
    {
      config,
      schema: {
        tags,
        summary: "A page of the caller's inquiries, with the counts of them all",
        querystring: inquiryQuery,
        response: { 200: pageWithCounts },
      },
    },
    (request) => searchInquiries(db, callerOf(request), request.query),
  );

  app.get('/api/enquiries/:id', { config, schema: { ...one, summary: 'One inquiry' } }, (request) =>
    readInquiry(db, callerOf(request), request.params.id),
  );

  app.patch(
    '/api/enquiries/:id',
    {
      config: { access: 'change-leads' },
      schema: { ...one, summary: "Set an inquiry's status", body: inquiryStatusInput },
    },
    (request) => changeInquiry(db, actOf(request), request.params.id, request.body),
  );

  app.patch(
    '/api/enquiries/note/:id',
    { config, schema: { ...one, summary: "Set an inquiry's note", body: inquiryNoteInput } },
    (request) => changeInquiry(db, actOf(request), request.params.id, request.body),
  );
};
