/** What is wrong with one field of a request, or one cell of a file. */
export interface Fault {
  message: string;
  field?: string;
  /** The record that the request clashes with. */
  existingId?: number;
  row?: number | null;
  column?: string | null;
}

/** A refusal whose message is meant for the caller. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly errors?: Fault[],
  ) {
    super(message);
  }
}

export function badField(field: string, message: string): HttpError {
  return new HttpError(400, message, [{ field, message }]);
}

/** A value that is well formed, but clashes with what is stored. */
export function fieldConflict(field: string, message: string): HttpError {
  return new HttpError(409, message, [{ field, message }]);
}

/** Also the answer for a record that the caller may not know of. */
export function notFound(noun: string): HttpError {
  return new HttpError(404, `${noun} not found`);
}
