import { mkdir } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../http/http-error';
import { releasesFolder, REMOTES_PATH } from '../releases/release-store';

/** The shell's hashed files, which never change under one name. */
const SHELL_FILES_PATH = '/static/';

const FOREVER = { preCompressed: true, index: false, maxAge: '1y', immutable: true } as const;

/** A missing script or API route must be a 404: HTML in its place would fail far from the cause. */
function isPage(url: string): boolean {
  const [path = ''] = url.split('?');
  return (
    !['/api/', REMOTES_PATH, SHELL_FILES_PATH].some((prefix) => path.startsWith(prefix)) &&
    !path.includes('.')
  );
}

export async function serveStaticFiles(app: FastifyInstance, shellFolder: string): Promise<void> {
  await mkdir(releasesFolder(app.settings), { recursive: true });
  await app.register(fastifyStatic, { serve: false, cacheControl: false });
  await app.register(fastifyStatic, {
    ...FOREVER,
    decorateReply: false,
    prefix: SHELL_FILES_PATH,
    root: `${shellFolder}${SHELL_FILES_PATH}`,
    suppressWarning: true,
  });
  await app.register(fastifyStatic, {
    ...FOREVER,
    decorateReply: false,
    prefix: REMOTES_PATH,
    root: releasesFolder(app.settings),
  });

  app.setNotFoundHandler((request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || !isPage(request.url))
      throw notFound('File or route');
    return reply.header('cache-control', 'no-cache').sendFile('index.html', shellFolder);
  });
}
