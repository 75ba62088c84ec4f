import { pushSubscriptionInput } from '@agent-panel/validation/core';
import { ECDH } from 'node:crypto';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { badField } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { pushKeys, subscribe } from './push-store';

function isOnCurve(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

export const pushRoutes: Routes = async (app) => {
  const { db, settings } = app;
  const tags = ['Notifications'];
  const config = { access: 'signed-in' } as const;

  app.get(
    '/api/notifications/push-key',
    {
      config,
      schema: {
        tags,
        summary: 'The key with which a browser subscribes to Web Push',
        response: { 200: z.object({ publicKey: z.string() }) },
      },
    },
    () => pushKeys(db),
  );

  app.put(
    '/api/notifications/push-subscription',
    {
      config,
      schema: {
        tags,
        summary: "Push the caller's notifications to this browser, until this sign-in ends",
        body: pushSubscriptionInput,
      },
    },
    async (request, reply) => {
      const { protocol, origin } = new URL(request.body.endpoint);
      if (protocol !== 'https:' && !settings.PRIVATE_ORIGINS.includes(origin))
        throw badField('endpoint', 'A push service must have an https address.');
      if (!isOnCurve(request.body.keys.p256dh))
        throw badField('keys.p256dh', 'This is not a P-256 public key.');
      await subscribe(db, callerOf(request).sessionId, request.body);
      return reply.code(204).send();
    },
  );
};
