import { phrase, PhrasedError, type Message } from '@agent-panel/domain/core';
import { codeFor, type ErrorCode } from './error-codes';

/** What is wrong with one field of a request, or one cell of a file. */
export interface Fault {
  message: Message;
  field?: string;
  /** The record that the request clashes with. */
  existingId?: number;
  row?: number | null;
  column?: string | null;
}

/** A refusal whose message is meant for the caller. */
export class HttpError extends PhrasedError {
  code: ErrorCode;

  constructor(
    readonly statusCode: number,
    message: Message,
    readonly errors?: Fault[],
  ) {
    super(message);
    this.code = codeFor(statusCode);
  }

  withCode(code: ErrorCode): this {
    this.code = code;
    return this;
  }
}

export function badField(field: string, message: Message): HttpError {
  return new HttpError(400, message, [{ field, message }]);
}

/** A value that is well formed, but clashes with what is stored. */
export function fieldConflict(field: string, message: Message): HttpError {
  return new HttpError(409, message, [{ field, message }]).withCode('already-exists');
}

/** Also the answer for a record that the caller may not know of. */
export function notFound(noun: string): HttpError {
  return new HttpError(404, phrase('{{noun}} not found', { noun: phrase(noun) }));
}
