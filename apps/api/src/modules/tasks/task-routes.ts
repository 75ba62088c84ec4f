import { idParams, pageOf } from '@agent-panel/validation/core';
import { taskChange, taskInput, taskOutput, taskQuery } from '@agent-panel/validation/leads';
import { accountOf, callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { addTask, changeTask, deleteTask } from './task-changes';
import { listTasks, readTask } from './task-queries';

export const taskRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Tasks'];
  const config = { access: 'work-clients' } as const;
  const perAccount = createRateLimit(app, {
    what: 'tasks',
    max: 600,
    minutes: 10,
    keyOf: accountOf,
  });

  app.get(
    '/api/tasks',
    {
      config,
      schema: {
        tags,
        summary: "The caller's open tasks, soonest first",
        querystring: taskQuery,
        response: { 200: pageOf(taskOutput) },
      },
    },
    (request) => listTasks(db, callerOf(request), request.query),
  );

  app.post(
    '/api/tasks',
    {
      config,
      preHandler: perAccount.enforce,
      schema: {
        tags,
        summary: 'Add a task about a person, a lead, a listing or a deal',
        headers: createHeaders,
        body: taskInput,
        response: { 201: taskOutput },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const id = await createOnce(request, (trx) => addTask(trx, caller, request.body));
      return reply.code(201).send(await readTask(db, caller, id));
    },
  );

  app.patch(
    '/api/tasks/:id',
    {
      config,
      schema: {
        tags,
        summary: 'Rename, put off or assign a task, mark it as done, or take that back',
        params: idParams,
        body: taskChange,
        response: { 200: taskOutput },
      },
    },
    (request) =>
      atomically(db, async (trx) => {
        await changeTask(trx, callerOf(request), request.params.id, request.body);
        return readTask(trx, callerOf(request), request.params.id);
      }),
  );

  app.delete(
    '/api/tasks/:id',
    { config, schema: { tags, summary: 'Delete a task', params: idParams } },
    async (request, reply) => {
      await atomically(db, (trx) => deleteTask(trx, callerOf(request), request.params.id));
      return reply.code(204).send();
    },
  );
};
