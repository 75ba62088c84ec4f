import type { DemoSite } from './demo-site';

/** Seeding notified the agents of everything. A few are left for the bell, and none is emailed. */
export async function trimNotifications({ db }: DemoSite): Promise<void> {
  const newestOfEachKind = db
    .selectFrom('notifications')
    .select((eb) => eb.fn.max('id').as('id'))
    .groupBy(['accountId', 'kind']);
  await db.deleteFrom('notifications').where('id', 'not in', newestOfEachKind).execute();
  await db.updateTable('notifications').set({ emailDueAt: null }).execute();
}
