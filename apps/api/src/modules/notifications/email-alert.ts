import { ROLE } from '@agent-panel/domain/core';
import { defineJob } from '../../platform/jobs/define-job';
import { siteUrl } from '../../platform/mail/mail-settings';
import { sendSiteMail } from '../brand';

export const emailAlert = defineJob<{ notificationId: number }>({
  name: 'email-alert',
  title: 'Email alert',

  async run({ db, settings, translators }, { notificationId }) {
    const alert = await db
      .selectFrom('notifications')
      .innerJoin('accounts', 'accounts.id', 'notifications.accountId')
      .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
      .select(['title', 'link', 'subjectName', 'detail'])
      .select(['accounts.email', 'accounts.roleId', 'profiles.languagePreference'])
      .where('notifications.id', '=', notificationId)
      .where('accounts.isActive', '=', 1)
      .executeTakeFirst();
    if (!alert) return;

    const translate = translators[alert.languagePreference ?? 'en'];
    const subject = translate(alert.title).replace('{{name}}', () => alert.subjectName);
    const home = alert.roleId === ROLE.agent ? '/dashboard' : '/desk';
    const text = [
      subject,
      alert.detail,
      siteUrl(settings) + home + alert.link,
      translate('You can turn these emails off under Profile > Preferences.'),
    ];
    await sendSiteMail(
      { db, settings },
      { to: alert.email, subject, text: text.filter(Boolean).join('\n\n') },
    );
  },
});
