import { HttpError } from './http-error';

const busy = (): HttpError =>
  new HttpError(
    503,
    'These records are busy with a larger change, so nothing was saved. Please try again in a moment.',
  ).withCode('busy');
const gone = (): HttpError => new HttpError(404, 'What this refers to has just been deleted.');

/** By PostgreSQL's SQLSTATE, or SQLite's result code. */
const REFUSALS: Record<string, () => HttpError> = {
  '55P03': busy, // lock_timeout
  '57014': busy, // statement_timeout
  '40P01': busy, // a deadlock
  SQLITE_BUSY: busy,
  '23503': gone, // a foreign key
  SQLITE_CONSTRAINT_FOREIGNKEY: gone,
  '53100': () =>
    new HttpError(
      503,
      "The database's disk is full, so nothing can be saved. Please tell an admin.",
    ).withCode('disk-full'),
};

/** The answer to a request that lost a race with another, which is no fault of the server's. */
export function databaseRefusal({ code = '' }: { code?: string }): HttpError | null {
  return REFUSALS[code]?.() ?? null;
}
