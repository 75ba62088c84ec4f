import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

export const downloadJson = (
  reply: FastifyReply,
  name: string,
  text: AsyncGenerator<string>,
): FastifyReply =>
  reply
    .type('application/json; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}.json"`)
    .send(Readable.from(text, { objectMode: false }));
