import { FAQ_LIMITS } from '@agent-panel/domain/listings';
import { faqOutput, faqText, newFaq } from '@agent-panel/validation/listings';
import { idParams, pageOf, pageSize, searchQuery } from '@agent-panel/validation/core';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import type { Routes } from '../../platform/http/routes';
import { createFaq, deleteFaq, searchFaqs, updateFaq } from './faq-store';

const BASE = '/api/project-properties/faqs';

/** A client asks without a size, and needs all of a property's FAQs. */
const faqQuery = searchQuery.extend({ size: pageSize.default(FAQ_LIMITS.perProperty) });

export const faqRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['FAQs'];
  const agents = { access: 'sell' } as const;

  app.get(
    `${BASE}/search`,
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: 'Search FAQs',
        querystring: faqQuery,
        response: { 200: pageOf(faqOutput) },
      },
    },
    (request) => searchFaqs(db, callerOf(request), request.query),
  );

  app.post(
    BASE,
    {
      config: agents,
      schema: {
        tags,
        summary: 'Add a FAQ to a public property',
        headers: createHeaders,
        body: newFaq,
        response: { 201: faqOutput },
      },
    },
    async (request, reply) => {
      const faq = await createOnce(request, (trx) =>
        createFaq(trx, callerOf(request), request.body),
      );
      return reply.code(201).send(faq);
    },
  );

  app.put(
    `${BASE}/:id`,
    {
      config: agents,
      schema: {
        tags,
        summary: 'Change a FAQ',
        params: idParams,
        body: faqText,
        response: { 200: faqOutput },
      },
    },
    (request) => updateFaq(db, callerOf(request), request.params.id, request.body),
  );

  app.delete(
    `${BASE}/:id`,
    { config: agents, schema: { tags, summary: 'Delete a FAQ', params: idParams } },
    async (request, reply) => {
      await deleteFaq(db, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );
};
