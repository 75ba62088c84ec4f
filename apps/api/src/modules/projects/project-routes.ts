import { highlightOutput, projectOutput } from '@agent-panel/validation/listings';
import { idParams, pageOf, searchQuery } from '@agent-panel/validation/core';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { readProject, searchProjects } from './project-queries';

export const projectRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Projects'];
  const config = { access: 'signed-in' } as const;

  app.get(
    '/api/project/search',
    {
      config,
      schema: {
        tags,
        summary: 'Search the projects that the caller may see',
        querystring: searchQuery,
        response: { 200: pageOf(projectOutput) },
      },
    },
    (request) => searchProjects(db, callerOf(request), request.query),
  );

  app.get(
    '/api/project/:id',
    {
      config,
      schema: { tags, summary: 'One project', params: idParams, response: { 200: projectOutput } },
    },
    (request) => readProject(db, callerOf(request), request.params.id),
  );

  app.get(
    '/api/locationHighlights/project/:id',
    {
      config,
      schema: {
        tags,
        summary: 'The places near a project',
        params: idParams,
        response: { 200: z.array(highlightOutput) },
      },
    },
    async (request) =>
      (await readProject(db, callerOf(request), request.params.id)).locationHighlights,
  );
};
