import { id, idParams, notificationFeed } from '@agent-panel/validation/core';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { markRead, markReadUpTo, readFeed } from './notification-store';

export const notificationRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Notifications'];
  const config = { access: 'signed-in' } as const;

  app.get(
    '/api/notifications',
    {
      config,
      schema: {
        tags,
        summary: "The caller's latest notifications",
        response: { 200: notificationFeed },
      },
    },
    (request) => readFeed(db, callerOf(request).id, (text) => request.translate(text)),
  );

  app.put(
    '/api/notifications/:id/read',
    { config, schema: { tags, summary: 'Mark one as read', params: idParams } },
    async (request, reply) => {
      await markRead(db, callerOf(request).id, request.params.id);
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/notifications/read',
    {
      config,
      schema: { tags, summary: 'Mark all as read, up to an id', body: z.object({ upTo: id }) },
    },
    async (request, reply) => {
      await markReadUpTo(db, callerOf(request).id, request.body.upTo);
      return reply.code(204).send();
    },
  );
};
