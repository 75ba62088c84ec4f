import {
  changeQuery,
  publishQuery,
  releaseOutcome,
  releaseRecord,
  remoteParams,
} from '@agent-panel/validation/core';
import multipart from '@fastify/multipart';
import * as z from 'zod';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { manifestAmong } from './builds';
import { RELEASE_CHANGES, type ReleaseChange } from './change-release';
import { listReleases } from './list-releases';
import { publishFiles, publishHosted, readHostedBuild } from './publish-release';
import { readUpload, UPLOAD_LIMITS } from './read-upload';
import { acceptReleaseToken, actorOf, ownRemoteOf, requireRemote } from './release-access';

const SUMMARIES: Record<ReleaseChange, string> = {
  promote: 'Make the trial, or a stored build, live for everyone',
  rollback: 'Make the previous release live again',
  'end-trial': "Give a trial's accounts the live release again",
  withdraw: 'Take a remote off the site',
};

/** What a team calls with its release token, and an admin from Releases. */
export const releaseRoutes: Routes = async (app) => {
  await app.register(multipart, { throwFileSizeLimit: false, limits: UPLOAD_LIMITS });
  const tags = ['Releases'];
  const response = { 200: releaseOutcome };
  const teamOrAdmin = { access: 'run-site', orToken: acceptReleaseToken } as const;
  // No sign-in can upload code, not even an admin's.
  const teamOnly = { access: 'token', orToken: acceptReleaseToken } as const;
  const publishes = createRateLimit(app, {
    what: 'published releases',
    max: 120,
    minutes: 60,
    keyOf: (request) => ownRemoteOf(request) ?? '',
  });

  app.get(
    '/api/releases',
    {
      config: teamOrAdmin,
      schema: {
        tags,
        summary: "Each remote's releases, newest first. A release token sees its own remote's",
        querystring: remoteParams.partial(),
        response: { 200: z.array(releaseRecord) },
      },
    },
    (request) => {
      const remote = request.query.remote ?? ownRemoteOf(request);
      if (remote) requireRemote(request, remote);
      return listReleases(app.db, remote);
    },
  );

  app.put(
    '/api/releases/build',
    {
      config: teamOnly,
      preHandler: publishes.enforce,
      schema: {
        tags,
        summary: 'Publish a build with a release token. Each file is a part, named by its path',
        consumes: ['multipart/form-data'],
        querystring: publishQuery,
        response,
      },
    },
    async (request) => {
      const files = await readUpload(request);
      requireRemote(request, manifestAmong(files).name);
      const by = await actorOf(request, request.query.by);
      return publishFiles(app, files, { ...request.query, by });
    },
  );

  app.put(
    '/api/releases/hosted-build',
    {
      config: teamOnly,
      preHandler: publishes.enforce,
      schema: {
        tags,
        summary: 'Publish, with a release token, a build that is served from one of REMOTE_ORIGINS',
        querystring: publishQuery.extend({ url: z.url().max(500) }),
        response,
      },
    },
    async (request) => {
      const build = await readHostedBuild(app.settings, request.query.url);
      requireRemote(request, build.manifest.name);
      const by = await actorOf(request, request.query.by);
      return publishHosted(app.db, build, { ...request.query, by });
    },
  );

  for (const [action, change] of Object.entries(RELEASE_CHANGES))
    app.put(
      `/api/releases/:remote/${action}`,
      {
        config: teamOrAdmin,
        schema: {
          tags,
          summary: SUMMARIES[action as ReleaseChange],
          params: remoteParams,
          querystring: changeQuery,
          response,
        },
      },
      async (request) => {
        const { params, query } = request;
        requireRemote(request, params.remote);
        return change(app.db, params.remote, { ...query, by: await actorOf(request, query.by) });
      },
    );
};
