import cookie from '@fastify/cookie';
import Fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { guardRoutes } from './access/guard-routes';
import { createAccessTokens } from './accounts/access-tokens';
import { openDatabase } from './database/open-database';
import { handleError } from './http/error-handler';
import { acceptEmptyJsonBodies } from './http/json-bodies';
import { registerLanguages } from './http/languages';
import { registerOpenApi } from './http/open-api';
import { registerRateLimits } from './http/rate-limits';
import { registerSecurityHeaders } from './http/security-headers';
import { serializeBySchema } from './http/serializer';
import { storeReferenceLists } from './reference/reference-store';
import { ROUTES } from './routes';
import type { Settings } from './settings';
import { serveStaticFiles } from './site/static-files';
import { openFileStore } from './storage/file-store';

/** The whole server, not yet listening. */
export async function createApp(
  settings: Settings,
  { shellFolder }: { shellFolder: string },
): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: settings.LOG_LEVEL },
    trustProxy: settings.TRUSTED_PROXIES,
    requestTimeout: 6 * 60_000,
  });

  const db = await openDatabase(settings);
  app.addHook('onClose', () => db.destroy());
  await storeReferenceLists(db);

  app.decorate('db', db);
  app.decorate('files', await openFileStore(settings));
  app.decorate('settings', settings);
  app.decorate('accessTokens', await createAccessTokens(db, settings));

  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializeBySchema);
  app.setErrorHandler(handleError);
  acceptEmptyJsonBodies(app);

  await app.register(cookie);
  await registerLanguages(app);
  registerSecurityHeaders(app);
  await registerRateLimits(app);
  guardRoutes(app);
  await registerOpenApi(app);
  await serveStaticFiles(app, shellFolder);
  for (const routes of ROUTES) await app.register(routes);

  return app;
}
