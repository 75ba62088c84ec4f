import { messageOf } from '@agent-panel/domain/core';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { databaseRefusal } from './database-refusals';
import { codeFor } from './error-codes';
import { HttpError } from './http-error';

const MAX_FIELD_ERRORS = 50;
const ERRORS_IN_MESSAGE = 3;

export async function handleError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const refuse = (refusal: HttpError): FastifyReply =>
    // A route that streams has already named another type.
    reply
      .code(refusal.statusCode)
      .type('application/json; charset=utf-8')
      .send({
        code: refusal.code,
        message: request.translate(messageOf(refusal)),
        errors: refusal.errors?.map((each) => ({
          ...each,
          message: request.translate(each.message),
        })),
      });

  if (hasZodFastifySchemaValidationErrors(error)) {
    const errors = error.validation.slice(0, MAX_FIELD_ERRORS).map(({ instancePath, message }) => ({
      field: instancePath.slice(1).replaceAll('/', '.') || error.validationContext,
      message: request.translate(message ?? ''),
    }));
    const summary = errors
      .slice(0, ERRORS_IN_MESSAGE)
      .map(({ field, message }) => `${field}: ${message}`);
    return reply.code(400).send({ code: codeFor(400), message: summary.join(' '), errors });
  }
  if (error.statusCode && error.statusCode < 500)
    return refuse(
      error instanceof HttpError ? error : new HttpError(error.statusCode, error.message),
    );

  const known = databaseRefusal(error) ?? (await request.server.health.explain(error));
  request.log[known && known.statusCode < 500 ? 'info' : 'error'](error);
  const unknown = new HttpError(500, 'The server could not finish this request. Please try again.');
  return refuse(known ?? (error instanceof HttpError ? error : unknown));
}
