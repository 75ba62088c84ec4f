import { idParams } from '@agent-panel/validation/core';
import {
  contactInput,
  inquiryOutput,
  pastedMessage,
  readMessage,
} from '@agent-panel/validation/leads';
import { accountOf, callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { readInquiry } from './inquiry-queries';
import { logContact } from './log-contact';
import { readPastedMessage } from './pasting/read-message';
import { actOf } from './timeline';

export const contactRoutes: Routes = async (app) => {
  const { db, settings } = app;
  const tags = ['Inquiries'];
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'contacts and pasted messages',
    max: 600,
    minutes: 10,
    keyOf: accountOf,
  });

  app.post(
    '/api/enquiries/:id/contacts',
    {
      config: { access: 'change-leads' },
      preHandler,
      schema: {
        tags,
        summary:
          'Log a call, a WhatsApp message or an email, and how it went. No answer plans the next try',
        params: idParams,
        headers: createHeaders,
        body: contactInput,
        response: { 200: inquiryOutput },
      },
    },
    async (request) => {
      const { params, body } = request;
      await createOnce(request, (trx) => logContact(trx, actOf(request), params.id, body));
      return readInquiry(db, callerOf(request), params.id);
    },
  );

  app.post(
    '/api/enquiries/read-message',
    {
      config: { access: 'sell' },
      preHandler,
      schema: {
        tags,
        summary: 'The name, phone, email and listing in a pasted message. It stores nothing',
        body: pastedMessage,
        response: { 200: readMessage },
      },
    },
    (request) => {
      const host = settings.PUBLIC_URL ? new URL(settings.PUBLIC_URL).host : request.host;
      return readPastedMessage(db, callerOf(request), request.body.text, host);
    },
  );
};
