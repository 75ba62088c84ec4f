import type { Db } from '../platform/database/tables';

/** The id of the first listing or lead whose name begins so. */
export async function idNamed(
  db: Db,
  table: 'listings' | 'inquiries',
  name: string,
): Promise<number> {
  const { id } = await db
    .selectFrom(table)
    .select('id')
    .where('name', 'like', `${name}%`)
    .orderBy('id')
    .executeTakeFirstOrThrow();
  return id;
}
