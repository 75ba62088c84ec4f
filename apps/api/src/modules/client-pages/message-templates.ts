import type { MessageTemplate } from '@agent-panel/validation/leads';
import type { Db } from '../../platform/database/tables';
import STANDARD from './standard-templates.json' with { type: 'json' };

export interface MessageTemplatesTable {
  /** A firm, or an agent in none. */
  ownerId: number;
  /** JSON: `MessageTemplate[]`. */
  templates: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    messageTemplates: MessageTemplatesTable;
  }
}

export async function templatesOf(db: Db, ownerId: number): Promise<MessageTemplate[]> {
  const own = await db
    .selectFrom('messageTemplates')
    .select('templates')
    .where('ownerId', '=', ownerId)
    .executeTakeFirst();
  return own ? JSON.parse(own.templates) : STANDARD;
}

/** Null goes back to the standard ones. */
export async function saveTemplates(
  db: Db,
  ownerId: number,
  list: MessageTemplate[] | null,
): Promise<void> {
  if (!list)
    return void (await db.deleteFrom('messageTemplates').where('ownerId', '=', ownerId).execute());
  const templates = JSON.stringify(list);
  await db
    .insertInto('messageTemplates')
    .values({ ownerId, templates })
    .onConflict((conflict) => conflict.column('ownerId').doUpdateSet({ templates }))
    .execute();
}
