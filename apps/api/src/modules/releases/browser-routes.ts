import { buildName, failureReport, release } from '@agent-panel/validation/core';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { notFound } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { RELEASES_FOLDER } from '../../platform/storage/file-store';
import { sendBuiltFile } from '../../platform/storage/send-stored-file';
import { BUILT_FILE, isSourceMap } from './builds';
import { recordRun, trialsOf } from './live-releases';
import { countFailure } from './release-failures';
import { recordFault } from './release-faults';
import { REMOTES_PATH } from './release-store';

/** What the shell calls. */
export const browserRoutes: Routes = async (app) => {
  const tags = ['Releases'];

  app.get<{ Params: { '*': string } }>(
    `${REMOTES_PATH}*`,
    { schema: { hide: true } },
    ({ params }, reply) => {
      const file = /^[a-z][a-z0-9-]*\/[0-9a-f]{16}\/(.*)$/.exec(params['*'])?.[1];
      if (!file || !BUILT_FILE.test(file) || isSourceMap(file)) throw notFound('File');
      return sendBuiltFile(reply, `${RELEASES_FOLDER}/${params['*']}`);
    },
  );

  app.get(
    '/api/releases/trials',
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: 'The releases that the caller gets in place of the live ones',
        response: { 200: z.array(release) },
      },
    },
    (request) => trialsOf(app.db, callerOf(request).id),
  );

  app.put(
    '/api/releases/runs',
    {
      config: { access: 'signed-in', isBeforeSecondFactor: true },
      schema: { tags, summary: "Say that a release is on the caller's screen", body: buildName },
    },
    async ({ body }, reply) => {
      await recordRun(app.db, body);
      return reply.code(204).send();
    },
  );

  // Counted in memory, so that a flood of reports is refused without a write.
  const reports = createRateLimit(app, {
    what: 'failure reports',
    max: 30,
    minutes: 1,
    isForReads: true,
  });
  app.post(
    '/api/releases/failures',
    {
      config: { access: 'optional', isBeforeSecondFactor: true },
      bodyLimit: 5000,
      onRequest: reports.enforce,
      schema: { tags, summary: 'Count a failure of a release in a browser', body: failureReport },
    },
    async ({ body, caller, log }, reply) => {
      const { name, hash, stage } = body;
      await countFailure(app.db, body);
      if (caller) await recordFault(app, body);
      log.warn({ name, hash, stage }, 'A release failed in a browser');
      return reply.code(204).send();
    },
  );
};
