import path from 'node:path';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import mime from 'mime-types';
import parseRange from 'range-parser';
import { notFound } from '../http/http-error';

const SUFFIXES: Record<string, string> = { br: '.br', gzip: '.gz' };

function forever(reply: FastifyReply, key: string): FastifyReply {
  return reply
    .header('cache-control', 'public, max-age=31536000, immutable')
    .type(mime.contentType(path.extname(key)) || 'application/octet-stream');
}

/** With byte ranges, without which Safari plays no video. */
export async function sendStoredFile(reply: FastifyReply, key: string): Promise<FastifyReply> {
  const bytes = await reply.server.files.read(key);
  if (!bytes) throw notFound('File');

  const ranges = parseRange(bytes.length, reply.request.headers.range ?? '', { combine: true });
  if (ranges === -1)
    return reply.code(416).header('content-range', `bytes */${bytes.length}`).send();

  forever(reply, key).header('accept-ranges', 'bytes');
  const range = ranges !== -2 && ranges.length === 1 && ranges[0];
  if (!range) return reply.send(bytes);
  return reply
    .code(206)
    .header('content-range', `bytes ${range.start}-${range.end}/${bytes.length}`)
    .send(bytes.subarray(range.start, range.end + 1));
}

/** Prefers the compressed copy that the build wrote beside the file. */
export async function sendBuiltFile(reply: FastifyReply, key: string): Promise<FastifyReply> {
  const encoding = negotiate(reply.request.headers['accept-encoding'] ?? '', Object.keys(SUFFIXES));
  const compressed = encoding && (await reply.server.files.read(key + SUFFIXES[encoding]));
  reply.header('vary', 'accept-encoding');
  return compressed
    ? forever(reply, key).header('content-encoding', encoding).send(compressed)
    : sendStoredFile(reply, key);
}
