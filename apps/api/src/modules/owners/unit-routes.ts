import { idParams } from '@agent-panel/validation/core';
import { ownedUnit, unitInput, unitOffer } from '@agent-panel/validation/deals';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import type { Routes } from '../../platform/http/routes';
import { listUnit } from './list-unit';
import { deleteUnit, readUnit, writeUnit } from './unit-store';

export const unitRoutes: Routes = async (app) => {
  const { db } = app;
  const config = { access: 'work-clients' } as const;
  const byId = { tags: ['Owners'], params: idParams };

  app.put(
    '/api/units/:id',
    {
      config,
      schema: {
        ...byId,
        summary: "Replace the details of an owner's unit",
        body: unitInput,
        response: { 200: ownedUnit },
      },
    },
    async (request) => {
      await writeUnit(db, callerOf(request), request.params.id, { ...request.body, isEdited: 1 });
      return readUnit(db, callerOf(request), request.params.id);
    },
  );

  app.delete(
    '/api/units/:id',
    { config, schema: { ...byId, summary: 'Delete a unit. Its owner stays' } },
    async (request, reply) => {
      await deleteUnit(db, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/units/:id/listing',
    {
      config,
      schema: {
        ...byId,
        summary: 'Make a listing of a unit',
        headers: createHeaders,
        body: unitOffer,
        response: { 201: z.object({ id: z.int() }) },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, (trx) =>
        listUnit(trx, callerOf(request), request.params.id, request.body),
      );
      return reply.code(201).send({ id });
    },
  );
};
