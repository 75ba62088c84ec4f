import type { Db } from '../../platform/database/tables';
import { emailAlert } from './email-alert';

/** Seeding notified everyone of everything. The newest of each kind is left for the bell, and none is emailed. */
export async function trimNotifications(db: Db): Promise<void> {
  const all = await db
    .selectFrom('notifications')
    .selectAll()
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  const newest = all.filter(
    (row) =>
      row ===
      all.findLast(({ accountId, kind }) => accountId === row.accountId && kind === row.kind),
  );

  await emailAlert.clear(db);
  // The bell lists by id, so they are stored again in the order of their times.
  await db.deleteFrom('notifications').execute();
  await db
    .insertInto('notifications')
    .values(newest.map((row) => ({ ...row, id: undefined })))
    .execute();
}
