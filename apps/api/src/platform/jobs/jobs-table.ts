import type { Generated } from 'kysely';

/** Work that is still to be done. A job that succeeds is deleted. */
export interface JobsTable {
  id: Generated<number>;
  kind: string;
  /** JSON. */
  payload: string;
  /** Tries begun. Raising it claims the job, and shuts out an instance whose claim ran out. */
  attempts: number;
  /** When to try next or, during a try, when its claim runs out. Null once it has failed for good. */
  dueAt: string | null;
  lastError: string | null;
  createdAt: string;
}

declare module '../database/tables' {
  interface Tables {
    jobs: JobsTable;
  }
}
