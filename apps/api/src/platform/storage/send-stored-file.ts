import path from 'node:path';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import mime from 'mime-types';
import parseRange from 'range-parser';
import { notFound } from '../http/http-error';
import type { ByteRange } from './file-store';

const SUFFIXES: Record<string, string> = { br: '.br', gzip: '.gz' };

function forever(reply: FastifyReply, key: string): FastifyReply {
  return reply
    .header('cache-control', 'public, max-age=31536000, immutable')
    .type(mime.contentType(path.extname(key)) || 'application/octet-stream');
}

async function send(reply: FastifyReply, key: string, range?: ByteRange): Promise<FastifyReply> {
  const bytes = await reply.server.files.read(key, range);
  if (!bytes) throw notFound('File');
  return forever(reply, key).header('accept-ranges', 'bytes').send(bytes);
}

/** With byte ranges, without which Safari plays no video. */
export async function sendStoredFile(reply: FastifyReply, key: string): Promise<FastifyReply> {
  const asked = reply.request.headers.range;
  if (!asked) return send(reply, key);

  const size = await reply.server.files.sizeOf(key);
  if (size === null) throw notFound('File');
  const ranges = parseRange(size, asked, { combine: true });
  if (ranges === -1) return reply.code(416).header('content-range', `bytes */${size}`).send();

  const range = ranges !== -2 && ranges.length === 1 && ranges[0];
  if (!range) return send(reply, key);
  reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  return send(reply, key, range);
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
