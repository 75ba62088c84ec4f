import { phrase } from '@agent-panel/domain/core';
import type { FastifyInstance } from 'fastify';
import { HttpError } from './http-error';

const MAX_DEPTH = 32;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Level by level, since whatever walks a deep value by recursion runs out of stack. */
export function refusalOfDepth(body: unknown): HttpError | null {
  let level = [body].filter(isNested);
  for (let depth = 0; depth < MAX_DEPTH && level.length > 0; depth += 1)
    level = level.flatMap((value) => Object.values(value).filter(isNested));
  return level.length === 0
    ? null
    : new HttpError(
        400,
        phrase('JSON can be nested at most {{limit}} deep.', { limit: MAX_DEPTH }),
      );
}

/** Clients send the JSON content type on every call, those without a body too. Fastify would refuse them. */
export function readJsonBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) =>
      text === ''
        ? done(null)
        : parseJson(request, text, (error, body) => done(error ?? refusalOfDepth(body), body)),
  );
}
