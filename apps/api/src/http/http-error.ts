/** A refusal whose message is meant for the caller. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly errors?: { message: string; field?: string }[],
  ) {
    super(message);
  }
}

export function badField(field: string, message: string): HttpError {
  return new HttpError(400, message, [{ field, message }]);
}

/** Also the answer for a record that the caller may not know of. */
export function notFound(noun: string): HttpError {
  return new HttpError(404, `${noun} not found`);
}
