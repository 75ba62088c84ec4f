import {
  addedArea,
  addedPlaces,
  addedSpelling,
  areaInput,
  idParams,
  spellingInput,
} from '@agent-panel/validation/core';
import { atomically } from '../../platform/database/atomically';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import type { Routes } from '../../platform/http/routes';
import {
  addArea,
  addSpelling,
  changeArea,
  loadAddedPlaces,
  removeArea,
  removeSpelling,
} from './added-places';

/** How soon a server learns what was added through another. */
const REFRESH_MS = 10_000;

export const addedPlaceRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Places'];
  const config = { access: 'run-site' } as const;

  const timer = setInterval(() => {
    loadAddedPlaces(db).catch((error: unknown) =>
      app.log.warn(error, 'Added places were not read'),
    );
  }, REFRESH_MS).unref();
  app.addHook('onClose', async () => clearInterval(timer));

  async function andLearn<Result>(change: Promise<Result>): Promise<Result> {
    const result = await change;
    await loadAddedPlaces(db);
    return result;
  }

  app.get(
    '/api/areas/added',
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: "The communities and spellings that this site's admins have added",
        response: { 200: addedPlaces },
      },
    },
    () => loadAddedPlaces(db),
  );

  app.post(
    '/api/admin/areas',
    {
      config,
      schema: {
        tags,
        summary: 'Add a community',
        headers: createHeaders,
        body: areaInput,
        response: { 201: addedArea },
      },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(await andLearn(createOnce(request, (trx) => addArea(trx, request.body)))),
  );

  app.put(
    '/api/admin/areas/:id',
    {
      config,
      schema: {
        tags,
        summary: 'Change an added community',
        params: idParams,
        body: areaInput,
        response: { 200: addedArea },
      },
    },
    ({ params, body }) => andLearn(atomically(db, (trx) => changeArea(trx, params.id, body))),
  );

  app.delete(
    '/api/admin/areas/:id',
    {
      config,
      schema: { tags, summary: 'Remove an added community that nothing is in', params: idParams },
    },
    async ({ params }, reply) => {
      await andLearn(atomically(db, (trx) => removeArea(trx, params.id)));
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/admin/area-spellings',
    {
      config,
      schema: {
        tags,
        summary: "Add a spelling of a community's name",
        headers: createHeaders,
        body: spellingInput,
        response: { 201: addedSpelling },
      },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(await andLearn(createOnce(request, (trx) => addSpelling(trx, request.body)))),
  );

  app.delete(
    '/api/admin/area-spellings/:id',
    { config, schema: { tags, summary: 'Remove an added spelling', params: idParams } },
    async ({ params }, reply) => {
      await andLearn(removeSpelling(db, params.id));
      return reply.code(204).send();
    },
  );
};
