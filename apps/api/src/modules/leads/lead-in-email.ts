import type { Db } from '../../platform/database/tables';

/** Enough to answer from the email alone. */
export async function leadInEmail(db: Db, id: number): Promise<string | undefined> {
  const lead = await db
    .selectFrom('inquiries')
    .select(['name', 'phone', 'email', 'message'])
    .where('id', '=', id)
    .executeTakeFirst();
  return lead && [lead.name, lead.phone, lead.email, lead.message].filter(Boolean).join('\n');
}
