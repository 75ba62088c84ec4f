import { ROLE } from '@agent-panel/domain/core';
import { idParams, pageOf } from '@agent-panel/validation/core';
import { contactOutput, contactRow, mergeInput, wordsQuery } from '@agent-panel/validation/deals';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Routes } from '../../platform/http/routes';
import { listContacts, readContact } from './contact-queries';
import { mergeContacts, separateEntry } from './merge-contacts';

export const contactRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Clients'];
  const config = { access: [ROLE.agent, ROLE.agency] };
  const one = { tags, params: idParams, response: { 200: contactOutput } };

  app.get(
    '/api/contacts',
    {
      config,
      schema: {
        tags,
        summary: "The people of the caller's leads and listings, the latest first",
        querystring: wordsQuery,
        response: { 200: pageOf(contactRow) },
      },
    },
    (request) => listContacts(db, callerOf(request), request.query),
  );

  app.get(
    '/api/contacts/:id',
    { config, schema: { ...one, summary: 'A person, with their leads and listings' } },
    (request) => readContact(db, callerOf(request), request.params.id),
  );

  app.post(
    '/api/contacts/:id/merge',
    {
      config,
      schema: { ...one, summary: 'Make a duplicate part of this contact', body: mergeInput },
    },
    (request) =>
      atomically(db, async (trx) => {
        await mergeContacts(trx, callerOf(request), request.params.id, request.body.contactId);
        return readContact(trx, callerOf(request), request.params.id);
      }),
  );

  app.post(
    '/api/contact-entries/:id/separate',
    {
      config,
      schema: { ...one, summary: "Make one lead's or listing's person a contact of their own" },
    },
    (request) =>
      atomically(db, async (trx) => {
        const caller = callerOf(request);
        return readContact(trx, caller, await separateEntry(trx, caller, request.params.id));
      }),
  );
};
