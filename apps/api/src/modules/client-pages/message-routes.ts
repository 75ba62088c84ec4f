import { firmOf } from '@agent-panel/domain/core';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { idParams } from '@agent-panel/validation/core';
import { chatReceipt } from '@agent-panel/validation/clients';
import { personNoteInput } from '@agent-panel/validation/deals';
import {
  templatesInput,
  templatesOutput,
  zoneQuery,
  type MessageTemplates,
} from '@agent-panel/validation/leads';
import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { accountOf, callerOf, type Caller } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { badField } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { nameOf } from '../firms';
import { addChat, messagesIn, removeChats, tooLong } from './chats';
import { saveTemplates, templatesOf } from './message-templates';
import { addNote, deleteNote } from './person-notes';

const ownerOf = (caller: Caller): number => firmOf(caller) ?? caller.id;

async function receiveChat(request: FastifyRequest): Promise<Buffer> {
  const part = request.isMultipart() ? await request.file() : undefined;
  if (!part) throw badField('file', 'Choose a file.');
  const bytes = await part.toBuffer();
  if (part.file.truncated) throw tooLong();
  return bytes;
}

export const messageRoutes: Routes = async (app) => {
  const { db } = app;
  await app.register(multipart, {
    throwFileSizeLimit: false,
    limits: { files: 1, fields: 10, fileSize: LEAD_LIMITS.chatBytes },
  });
  const tags = ['Clients'];
  const config = { access: 'work-clients' } as const;
  const byId = { tags, params: idParams };
  const limit = (what: string, max: number) =>
    createRateLimit(app, { what, max, minutes: 10, keyOf: accountOf }).enforce;
  const readTemplates = async (caller: Caller): Promise<MessageTemplates> => ({
    templates: await templatesOf(db, ownerOf(caller)),
    agentName: await nameOf(db, caller.id),
  });

  app.post(
    '/api/contacts/:id/notes',
    {
      config,
      preHandler: limit('notes', 600),
      schema: {
        ...byId,
        summary: "Add a note to a person's timeline",
        headers: createHeaders,
        body: personNoteInput,
        response: { 201: z.object({ id: z.int() }) },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, (trx) =>
        addNote(trx, callerOf(request), request.params.id, request.body.text),
      );
      return reply.code(201).send({ id });
    },
  );

  app.delete(
    '/api/contact-notes/:id',
    { config, schema: { ...byId, summary: 'Delete a note' } },
    async (request, reply) => {
      await deleteNote(db, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/contacts/:id/chat',
    {
      config,
      preHandler: limit('chats', 60),
      schema: {
        ...byId,
        summary:
          'Add the messages of a WhatsApp export, in the multipart field `file`, that are not there yet',
        consumes: ['multipart/form-data'],
        querystring: zoneQuery,
        response: { 200: chatReceipt },
      },
    },
    async (request) => {
      const messages = messagesIn(await receiveChat(request), request.query.timeZone);
      return atomically(db, (trx) => addChat(trx, callerOf(request), request.params.id, messages));
    },
  );

  app.delete(
    '/api/contacts/:id/chat',
    { config, schema: { ...byId, summary: "Take the WhatsApp messages off a person's timeline" } },
    async (request, reply) => {
      await removeChats(db, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  const templates = { tags, response: { 200: templatesOutput } };

  app.get(
    '/api/message-templates',
    {
      config,
      schema: {
        ...templates,
        summary: "The WhatsApp templates of the caller's firm, or their own",
      },
    },
    (request) => readTemplates(callerOf(request)),
  );

  app.put(
    '/api/message-templates',
    {
      config: { access: 'write-templates' },
      schema: { ...templates, summary: 'Replace them', body: templatesInput },
    },
    async (request) => {
      await saveTemplates(db, ownerOf(callerOf(request)), request.body.templates);
      return readTemplates(callerOf(request));
    },
  );
};
