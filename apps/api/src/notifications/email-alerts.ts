import { NOTIFICATION_TITLES, notificationQuery } from '@agent-panel/domain';
import type { FastifyInstance } from 'fastify';
import nodemailer from 'nodemailer';

const CHECK_EVERY_MS = 5000;
const RETRY_AFTER_MS = 5 * 60_000;
/** An alert that is later than this helps nobody. It also keeps a site that turns email on from sending its past. */
const GIVE_UP_AFTER_MS = 60 * 60_000;
const BATCH = 50;

const timeFromNow = (ms: number): string => new Date(Date.now() + ms).toISOString();

export async function sendDueEmails({
  db,
  settings,
  log,
  translators,
}: FastifyInstance): Promise<void> {
  const due = await db
    .selectFrom('notifications')
    .innerJoin('accounts', 'accounts.id', 'notifications.accountId')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .selectAll('notifications')
    .select(['accounts.email', 'profiles.languagePreference'])
    .where('notifications.createdAt', '>', timeFromNow(-GIVE_UP_AFTER_MS))
    .where('emailDueAt', '<=', timeFromNow(0))
    .where('accounts.isActive', '=', 1)
    .limit(BATCH)
    .execute();
  if (due.length === 0) return;

  const transport = nodemailer.createTransport({
    url: settings.SMTP_URL,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  });
  const site = (settings.PUBLIC_URL ?? `http://${settings.HOST}:${settings.PORT}`).replace(
    /\/$/,
    '',
  );

  for (const notification of due) {
    const row = db.updateTable('notifications').where('id', '=', notification.id);
    // Moving the time claims the email from other instances, and is its retry should sending fail.
    const claimed = await row
      .set({ emailDueAt: timeFromNow(RETRY_AFTER_MS) })
      .where('emailDueAt', '=', notification.emailDueAt)
      .returning('id')
      .executeTakeFirst();
    if (!claimed) continue;

    const translate = translators[notification.languagePreference ?? 'en'];
    const subject = translate(NOTIFICATION_TITLES[notification.kind]).replace(
      '{{name}}',
      () => notification.subjectName,
    );
    const text = [
      subject,
      notification.detail,
      `${site}/dashboard${notificationQuery(notification)}`,
      translate('You can turn these emails off under Profile > Preferences.'),
    ]
      .filter(Boolean)
      .join('\n\n');
    try {
      await transport.sendMail({ from: settings.MAIL_FROM, to: notification.email, subject, text });
    } catch (error) {
      return log.warn(error, 'An email alert was not sent');
    }
    await row.set({ emailDueAt: null }).execute();
  }
}

export function scheduleEmailAlerts(app: FastifyInstance): void {
  if (!app.settings.SMTP_URL) return;
  let sending: Promise<void> | null = null;
  const timer = setInterval(() => {
    sending ??= sendDueEmails(app)
      .catch((error: unknown) => app.log.error(error))
      .finally(() => (sending = null));
  }, CHECK_EVERY_MS);

  app.addHook('preClose', async () => {
    clearInterval(timer);
    await sending;
  });
}
