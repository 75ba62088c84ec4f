import { messageOf, sentences } from '@agent-panel/domain/core';
import { FileRefusal, type OpenQuestion } from '@agent-panel/validation/import';
import { HttpError } from '../../platform/http/http-error';

/** A file that cannot be read at all is a 400 in the shape of one with faulty rows. */
export async function refusingBadFiles<Result>(read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;
    const message = messageOf(error);
    throw new HttpError(400, message, [{ row: null, column: null, message }]).withCode(
      'file-has-faults',
    );
  }
}

export function requireAnswered(questions: OpenQuestion[]): void {
  if (questions.length === 0) return;
  throw new HttpError(
    400,
    sentences(['Nothing was imported.', ...questions.map(({ message }) => message)]),
    questions.map(({ message }) => ({ row: null, column: null, message })),
  ).withCode('file-has-faults');
}
