import {
  accountOutput,
  accountQuery,
  activationInput,
  passwordResetInput,
} from '@agent-panel/validation/agents';
import { idParams, newAccountInput, pageOf } from '@agent-panel/validation/core';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { HttpError } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { resetPassword, searchAccounts, setActive } from './account-admin';
import { createAccount } from './account-store';

export const accountAdminRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Accounts'];
  const config = { access: 'run-site' } as const;

  app.get(
    '/api/admin/accounts',
    {
      config,
      schema: {
        tags,
        summary: 'Search accounts, newest first',
        querystring: accountQuery,
        response: { 200: pageOf(accountOutput) },
      },
    },
    ({ query }) => searchAccounts(db, query),
  );

  app.post(
    '/api/admin/accounts',
    {
      config,
      schema: {
        tags,
        summary: 'Create an account',
        headers: createHeaders,
        body: newAccountInput,
        response: { 201: accountOutput.pick({ id: true }) },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, (trx) => createAccount(trx, request.body));
      return reply.code(201).send({ id });
    },
  );

  app.put(
    '/api/admin/accounts/:id/active',
    {
      config,
      schema: {
        tags,
        summary: 'Deactivate an account, which ends its sign-ins, or reactivate it',
        params: idParams,
        body: activationInput,
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      if (params.id === callerOf(request).id && !body.isActive)
        throw new HttpError(409, 'You cannot deactivate your own account.');
      await setActive(db, params.id, body.isActive, callerOf(request).id);
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/admin/accounts/:id/password',
    {
      config,
      schema: {
        tags,
        summary: "Set another account's password, which ends its sign-ins",
        params: idParams,
        body: passwordResetInput,
      },
    },
    async (request, reply) => {
      // Otherwise an unattended screen would be enough to take the account over.
      if (request.params.id === callerOf(request).id)
        throw new HttpError(409, 'Your own password is changed by giving the present one.');
      await resetPassword(db, request.params.id, request.body.password);
      return reply.code(204).send();
    },
  );
};
