import { idParams, pageOf } from '@agent-panel/validation/core';
import {
  contactChange,
  contactOutput,
  contactRow,
  mergeInput,
  newContact,
  wordsQuery,
} from '@agent-panel/validation/deals';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import type { Routes } from '../../platform/http/routes';
import { addPerson, editPerson } from './edit-person';
import { mergePeople, partRecord } from './merge-people';
import { listContacts, readContact } from './people-queries';

export const peopleRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Clients'];
  const config = { access: 'work-clients' } as const;
  const one = { tags, params: idParams, response: { 200: contactOutput } };

  app.get(
    '/api/contacts',
    {
      config,
      schema: {
        tags,
        summary: "The caller's clients and owners, or as a manager the firm's, the latest first",
        querystring: wordsQuery,
        response: { 200: pageOf(contactRow) },
      },
    },
    (request) => listContacts(db, callerOf(request), request.query),
  );

  app.post(
    '/api/contacts',
    {
      config,
      schema: {
        tags,
        summary: 'Add a person',
        headers: createHeaders,
        body: newContact,
        response: { 201: contactOutput },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const id = await createOnce(request, (trx) => addPerson(trx, caller, request.body));
      return reply.code(201).send(await readContact(db, caller, id));
    },
  );

  app.patch(
    '/api/contacts/:id',
    {
      config,
      schema: {
        ...one,
        summary: 'Change a person. Their leads and listings take a corrected name, phone or email',
        body: contactChange,
      },
    },
    (request) =>
      atomically(db, async (trx) => {
        await editPerson(trx, callerOf(request), request.params.id, request.body);
        return readContact(trx, callerOf(request), request.params.id);
      }),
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
        await mergePeople(trx, callerOf(request), request.params.id, request.body.contactId);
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
        return readContact(trx, caller, await partRecord(trx, caller, request.params.id));
      }),
  );
};
