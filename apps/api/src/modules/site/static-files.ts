import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../../platform/http/http-error';
import { firstHtml } from '../marketplace';

/** The shell's hashed files, which never change under one name. */
const SHELL_FILES_PATH = '/static/';

/** A missing script or API route must be a 404: HTML in its place would fail far from the cause. */
function isPage(url: string): boolean {
  const [path = ''] = url.split('?');
  return (
    !['/api/', SHELL_FILES_PATH].some((prefix) => path.startsWith(prefix)) && !path.includes('.')
  );
}

export async function serveStaticFiles(app: FastifyInstance, shellFolder: string): Promise<void> {
  await app.register(fastifyStatic, {
    prefix: SHELL_FILES_PATH,
    root: `${shellFolder}${SHELL_FILES_PATH}`,
    preCompressed: true,
    index: false,
    maxAge: '1y',
    immutable: true,
    // The service worker is one of these files, and opens the dashboard.
    setHeaders: (reply) => reply.header('service-worker-allowed', '/'),
  });

  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || !isPage(request.url))
      throw notFound('File or route');
    const { status, html } = await firstHtml(
      await readFile(`${shellFolder}/index.html`, 'utf8'),
      request,
    );
    return reply
      .code(status)
      .header('cache-control', 'no-cache')
      .type('text/html; charset=utf-8')
      .send(html);
  });
}
