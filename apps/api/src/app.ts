import cookie from '@fastify/cookie';
import Fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { MODULES } from './modules';
import { serveStaticFiles } from './modules/site';
import { guardRoutes } from './platform/access/guard-routes';
import { FOR_REQUESTS } from './platform/database/connect';
import { openDatabase } from './platform/storage/open-database';
import { handleError } from './platform/http/error-handler';
import { createHealth } from './platform/http/health';
import { readJsonBodies } from './platform/http/json-bodies';
import { registerLanguages } from './platform/http/languages';
import { registerOpenApi } from './platform/http/open-api';
import { registerSecurityHeaders } from './platform/http/security-headers';
import { serializeBySchema } from './platform/http/serializer';
import { KEYS_IN_ADDRESSES } from './platform/http/unlogged-address';
import { measureJobs } from './platform/jobs/job-metrics';
import { scrubJob } from './platform/jobs/scrub-job';
import { statisticsJob } from './platform/jobs/statistics-job';
import { serveMetrics } from './platform/metrics/serve-metrics';
import { hasLostKey } from './platform/database/secrets/lost-key';
import { unlock } from './platform/database/secrets/key-ring';
import type { Settings } from './platform/settings/settings';
import { platformTranslations } from './platform/locales';
import { openFileStore } from './platform/storage/open-file-store';

/** The whole server, not yet listening. */
export async function createApp(
  settings: Settings,
  { shellFolder }: { shellFolder: string },
): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: settings.LOG_LEVEL, redact: KEYS_IN_ADDRESSES },
    trustProxy: settings.TRUSTED_PROXIES,
    requestTimeout: 6 * 60_000,
  });

  const db = await openDatabase(settings, FOR_REQUESTS);
  app.addHook('onClose', () => db.destroy());

  app.decorate('db', db);
  app.decorate('files', await openFileStore(settings));
  app.decorate('settings', settings);
  await unlock(app);
  app.decorate('health', createHealth(app));
  app.decorate('jobKinds', [scrubJob, statisticsJob, ...MODULES.flatMap(({ jobs = [] }) => jobs)]);

  app.decorate('hasLostKey', () => hasLostKey(db, MODULES));

  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializeBySchema);
  app.setErrorHandler(handleError);
  readJsonBodies(app);
  serveMetrics(app);
  measureJobs(app);
  for (const module of MODULES) await module.prepare?.(app);

  await app.register(cookie);
  await registerLanguages(app, [
    ...platformTranslations,
    ...MODULES.flatMap(({ translations = [] }) => translations),
  ]);
  registerSecurityHeaders(app);
  guardRoutes(app);
  await registerOpenApi(app);
  await serveStaticFiles(app, shellFolder);
  for (const routes of MODULES.flatMap((module) => module.routes)) await app.register(routes);

  return app;
}
