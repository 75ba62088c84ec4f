import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

const LOCAL_ORIGINS = ['http', 'ws'].flatMap((scheme) => [
  `${scheme}://localhost:*`,
  `${scheme}://127.0.0.1:*`,
]);

/** Helmet itself, since its Fastify plugin builds the policy again for every request. */
export function registerSecurityHeaders(app: FastifyInstance): void {
  const { REMOTE_ORIGINS, ALLOW_LOCAL_REMOTES } = app.settings;
  const apps = ["'self'", ...REMOTE_ORIGINS, ...(ALLOW_LOCAL_REMOTES ? LOCAL_ORIGINS : [])];
  // Imported listings keep their pictures on other sites, and map tiles come from one too.
  const pictures = ["'self'", 'data:', 'blob:', 'https:', 'http:'];
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: apps,
        scriptSrc: apps,
        // antd writes its styles into the page at run time.
        styleSrc: [...apps, "'unsafe-inline'"],
        imgSrc: pictures,
        mediaSrc: pictures,
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // OpenStreetMap's tile servers refuse requests without a Referer.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
  });
  app.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, (error) => done(error as Error | undefined)),
  );
}
