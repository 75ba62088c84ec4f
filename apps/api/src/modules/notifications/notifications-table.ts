import type { AgentNotification } from '@agent-panel/validation/core';
import type { Generated } from 'kysely';
import type { Flag } from '../../platform/database/tables';

/** `title` is stored in English, with `{{name}}` where `subjectName` goes, and translated for each reader. */
export interface NotificationsTable extends Omit<AgentNotification, 'id' | 'isRead'> {
  id: Generated<number>;
  accountId: number;
  isRead: Flag;
}

declare module '../../platform/database/tables' {
  interface Tables {
    notifications: NotificationsTable;
  }
}
