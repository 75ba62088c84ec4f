import { idParams } from '@agent-panel/validation/core';
import { profileInput, profileOutput } from '@agent-panel/validation/agents';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { readProfile, updateProfile } from './profile-store';

const profileAnswer = z.object({ data: z.object({ profile: profileOutput }) });
const savedAnswer = profileAnswer.extend({ message: z.object({ en: z.string() }) });

export const profileRoutes: Routes = async (app) => {
  const tags = ['Profile'];
  const config = { access: 'signed-in' } as const;

  app.get(
    '/api/profile',
    {
      config: { ...config, isBeforeSecondFactor: true },
      schema: { tags, summary: "The caller's profile", response: { 200: profileAnswer } },
    },
    async (request) => ({
      data: { profile: await readProfile(app.db, callerOf(request).id) },
    }),
  );

  app.put(
    '/api/profile',
    {
      config,
      schema: {
        tags,
        summary: "Change the caller's profile",
        body: profileInput,
        response: { 200: savedAnswer },
      },
    },
    async (request) => {
      const { id } = callerOf(request);
      await app.db.transaction().execute((trx) => updateProfile(trx, id, request.body));
      return {
        message: { en: 'Profile updated successfully' },
        data: { profile: await readProfile(app.db, id) },
      };
    },
  );

  app.get(
    '/api/auth/common/user-details/:id',
    {
      config,
      schema: {
        tags,
        summary: "An account's display name",
        params: idParams,
        response: { 200: z.object({ data: z.object({ name: z.string() }) }) },
      },
    },
    async ({ params }) => ({
      data: await app.db
        .selectFrom('accounts')
        .select('name')
        .where('id', '=', params.id)
        .executeTakeFirstOrThrow(() => notFound('User')),
    }),
  );
};
