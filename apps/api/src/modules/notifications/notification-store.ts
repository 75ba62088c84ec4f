import { isolate, ROLE } from '@agent-panel/domain/core';
import type { AgentNotification, NotificationFeed } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readProfile } from '../profiles';
import { emailAlert } from './email-alert';
import { pushAlert } from './push-alert';
import { subscriptionsOf } from './push-store';

const FEED_LENGTH = 30;

/** `title` is English, with `{{name}}` for `subjectName`. Its translation is in the sending module's catalogue. */
export interface Notice extends Omit<AgentNotification, 'id' | 'isRead' | 'createdAt'> {
  /** Left out for someone who has turned Property Updates off. */
  isPropertyUpdate?: boolean;
}

/** Call it in the action's transaction. It only stores: the email and the push are jobs, so they cannot fail the action. */
export async function notify(
  trx: Db,
  accountId: number,
  { isPropertyUpdate, ...notice }: Notice,
  at = new Date(),
): Promise<void> {
  const { propertyUpdates, emailAlerts, pushNotifications, dnd } = await readProfile(
    trx,
    accountId,
  );
  if (isPropertyUpdate && !propertyUpdates) return;

  const { id } = await trx
    .insertInto('notifications')
    .values({ ...notice, accountId, createdAt: at.toISOString(), isRead: 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (dnd) return;
  if (emailAlerts) await emailAlert.queue(trx, { notificationId: id });
  for (const { sessionId } of pushNotifications ? await subscriptionsOf(trx, accountId) : [])
    await pushAlert.queue(trx, { notificationId: id, sessionId });
}

export async function notifyAdmins(trx: Db, notice: Notice): Promise<void> {
  const admins = await trx
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ roleId: ROLE.admin, isActive: 1 }))
    .execute();
  for (const { id } of admins) await notify(trx, id, notice);
}

function titleFor(
  { title, subjectName }: Pick<Notice, 'title' | 'subjectName'>,
  translate: (text: string) => string,
): string {
  const translated = translate(title);
  return translated.replace('{{name}}', () =>
    translated === title ? subjectName : isolate(subjectName),
  );
}

export async function readFeed(
  db: Db,
  accountId: number,
  translate: (text: string) => string,
): Promise<NotificationFeed> {
  const own = db.selectFrom('notifications').where('accountId', '=', accountId);
  const newestFirst = own.selectAll().orderBy('id', 'desc').limit(FEED_LENGTH);
  const recent = await newestFirst.execute();
  const oldest = recent[FEED_LENGTH - 1];
  // However much has come since, an unread lead stays in the feed.
  const olderLeads = oldest
    ? await newestFirst
        .where('id', '<', oldest.id)
        .where('isRead', '=', 0)
        .where('kind', '=', 'inquiry')
        .execute()
    : [];
  const { unread } = await own
    .select((eb) => eb.fn.countAll<number>().as('unread'))
    .where('isRead', '=', 0)
    .executeTakeFirstOrThrow();
  return {
    unread,
    latest: [...recent, ...olderLeads].map((row) => ({
      ...row,
      title: titleFor(row, translate),
      isRead: row.isRead === 1,
    })),
  };
}

const marking = (db: Db, accountId: number) =>
  db.updateTable('notifications').set({ isRead: 1 }).where('accountId', '=', accountId);

export async function markRead(db: Db, accountId: number, id: number): Promise<void> {
  await marking(db, accountId)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Notification'));
}

/** Only up to the newest that the reader has seen, so that one arriving meanwhile stays unread. */
export async function markReadUpTo(db: Db, accountId: number, id: number): Promise<void> {
  await marking(db, accountId).where('id', '<=', id).where('isRead', '=', 0).execute();
}
