import type { AgentNotification, NotificationFeed } from '@agent-panel/validation';
import type { Generated } from 'kysely';
import type { Db, Flag } from '../database/tables';
import { notFound } from '../http/http-error';
import { readProfile } from '../profile/profile-store';

const FEED_LENGTH = 30;

export interface NotificationsTable extends Omit<AgentNotification, 'id' | 'isRead'> {
  id: Generated<number>;
  accountId: number;
  isRead: Flag;
  /** When to try its email next. Null once it is sent, or if none is wanted. */
  emailDueAt: string | null;
}

type Notice = Pick<AgentNotification, 'kind' | 'subjectId' | 'subjectName' | 'detail'>;

/** Call it in the action's transaction. It only stores: the email goes later, so it cannot fail the action. */
export async function notify(
  trx: Db,
  accountId: number,
  notice: Notice,
  at = new Date(),
): Promise<void> {
  const { propertyUpdates, emailAlerts, dnd } = await readProfile(trx, accountId);
  if (!propertyUpdates && notice.kind !== 'inquiry' && notice.kind !== 'invitation') return;

  const createdAt = at.toISOString();
  await trx
    .insertInto('notifications')
    .values({
      ...notice,
      accountId,
      createdAt,
      isRead: 0,
      emailDueAt: emailAlerts && !dnd ? createdAt : null,
    })
    .execute();
}

export async function readFeed(db: Db, accountId: number): Promise<NotificationFeed> {
  const own = db.selectFrom('notifications').where('accountId', '=', accountId);
  const latest = await own.selectAll().orderBy('id', 'desc').limit(FEED_LENGTH).execute();
  const { unread } = await own
    .select((eb) => eb.fn.countAll<number>().as('unread'))
    .where('isRead', '=', 0)
    .executeTakeFirstOrThrow();
  return { unread, latest: latest.map((row) => ({ ...row, isRead: row.isRead === 1 })) };
}

const marking = (db: Db, accountId: number) =>
  db.updateTable('notifications').set({ isRead: 1 }).where('accountId', '=', accountId);

export async function markRead(db: Db, accountId: number, id: number): Promise<void> {
  await marking(db, accountId)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Notification'));
}

/** Only up to the newest that the agent has seen, so that one arriving meanwhile stays unread. */
export async function markReadUpTo(db: Db, accountId: number, id: number): Promise<void> {
  await marking(db, accountId).where('id', '<=', id).where('isRead', '=', 0).execute();
}
