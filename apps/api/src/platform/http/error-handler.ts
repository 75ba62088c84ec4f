import { messageOf, type Message } from '@agent-panel/domain/core';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { isReachable, UNREACHABLE } from '../database/is-reachable';
import { codeFor } from './error-codes';
import { HttpError, type Fault } from './http-error';

const MAX_FIELD_ERRORS = 50;
const ERRORS_IN_MESSAGE = 3;

export async function handleError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const refuse = (
    status: number,
    message: Message,
    errors?: Fault[],
    code = codeFor(status),
  ): FastifyReply =>
    reply.code(status).send({
      code,
      message: request.translate(message),
      errors: errors?.map((each) => ({ ...each, message: request.translate(each.message) })),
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
  if (error instanceof HttpError) {
    if (error.statusCode >= 500) request.log.error(error);
    return refuse(error.statusCode, messageOf(error), error.errors, error.code);
  }
  if (error.statusCode && error.statusCode < 500) return refuse(error.statusCode, error.message);

  request.log.error(error);
  return (await isReachable(request.server.db))
    ? refuse(500, 'The server could not finish this request. Please try again.')
    : refuse(503, UNREACHABLE);
}
