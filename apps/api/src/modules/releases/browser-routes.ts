import { failureReport, release } from '@agent-panel/validation/core';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { notFound } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { RELEASES_FOLDER } from '../../platform/storage/file-store';
import { sendBuiltFile } from '../../platform/storage/send-stored-file';
import { BUILT_FILE } from './builds';
import { countFailure } from './release-failures';
import { REMOTES_PATH, trialsOf } from './release-store';

/** What the shell calls. */
export const browserRoutes: Routes = async (app) => {
  const tags = ['Releases'];

  app.get<{ Params: { '*': string } }>(
    `${REMOTES_PATH}*`,
    { schema: { hide: true } },
    ({ params }, reply) => {
      const file = /^[a-z][a-z0-9-]*\/[0-9a-f]{16}\/(.*)$/.exec(params['*'])?.[1];
      if (!file || !BUILT_FILE.test(file)) throw notFound('File');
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
      config: { access: 'public' },
      bodyLimit: 1000,
      onRequest: reports.enforce,
      schema: { tags, summary: 'Count a failure of a release in a browser', body: failureReport },
    },
    async ({ body, log }, reply) => {
      await countFailure(app.db, body);
      log.warn(body, 'A release failed in a browser');
      return reply.code(204).send();
    },
  );
};
