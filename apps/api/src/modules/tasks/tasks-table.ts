import type { TaskKind } from '@agent-panel/domain/leads';
import type { Generated, Selectable } from 'kysely';

/** A task goes with the person, lead, listing or deal that it is about. */
export interface TasksTable {
  id: Generated<number>;
  kind: TaskKind;
  title: string;
  dueAt: string;
  /** Null once its reminder has gone out, or if it needs none. */
  remindAt: string | null;
  doneAt: string | null;
  /** The firm's own account while it is unassigned. */
  assigneeId: number;
  /** Null for one that the site made. */
  creatorId: number | null;
  /** The firm whose work it is. Null for an agent's own. */
  firmId: number | null;
  personId: number | null;
  inquiryId: number | null;
  listingId: number | null;
  dealId: number | null;
  /** The name by which the module that made it finds it again. */
  key: string | null;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    tasks: TasksTable;
  }
}

export type StoredTask = Selectable<TasksTable>;
