import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import { bearerToken } from '../access/guard-routes';
import { HttpError, notFound } from '../http/http-error';

declare module 'fastify' {
  interface FastifyInstance {
    /** What `/metrics` answers. A module adds its own in `prepare`. */
    metrics: Registry;
  }
}

const digest = (token: string): Buffer => createHash('sha256').update(token).digest();

function timeRequests(app: FastifyInstance): void {
  const durations = new Histogram({
    name: 'agent_panel_request_duration_seconds',
    help: 'The requests that this instance answered, and how long they took',
    labelNames: ['method', 'route', 'status'],
    registers: [app.metrics],
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    // The route's pattern: an address would be user data, and a new series each time.
    const route = routeOptions.url ?? 'other';
    durations.observe({ method, route, status: statusCode }, elapsedTime / 1000);
  });
}

/** Prometheus's text format, for the holder of METRICS_TOKEN. Without one, no request is timed. */
export function serveMetrics(app: FastifyInstance): void {
  const { METRICS_TOKEN } = app.settings;
  app.decorate('metrics', new Registry());
  if (METRICS_TOKEN) {
    collectDefaultMetrics({ register: app.metrics });
    timeRequests(app);
  }

  app.get('/metrics', { schema: { hide: true } }, (request, reply) => {
    if (!METRICS_TOKEN) throw notFound('File or route');
    if (!timingSafeEqual(digest(bearerToken(request) ?? ''), digest(METRICS_TOKEN)))
      throw new HttpError(401, 'The metrics need METRICS_TOKEN as a bearer token.');
    reply.header('cache-control', 'no-store').type(app.metrics.contentType);
    return app.metrics.metrics();
  });
}
