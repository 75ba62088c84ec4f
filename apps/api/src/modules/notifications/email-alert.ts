import type { Db } from '../../platform/database/tables';
import { defineJob } from '../../platform/jobs/define-job';
import { siteUrl } from '../../platform/mail/mail-settings';
import { sendSiteMail } from '../brand';
import { readAlert } from './read-alert';

type Describe = (db: Db, subjectId: number) => Promise<string | undefined>;

const descriptions = new Map<string, Describe>();

/**
 * For a higher module to call in `prepare`: what the emails of these kinds say in place of the
 * notification's detail. It is read when one is sent, so no job holds a copy of it.
 */
export function describeInEmails(kinds: string[], describe: Describe): void {
  for (const kind of kinds) descriptions.set(kind, describe);
}

export const emailAlert = defineJob<{ notificationId: number }>({
  name: 'email-alert',
  title: 'Email alert',

  async run(app, { notificationId }) {
    const alert = await readAlert(app, notificationId);
    if (!alert) return;
    const { kind, subjectId, title, detail, path, email, translate } = alert;
    const text = [
      title,
      (await descriptions.get(kind)?.(app.db, subjectId)) ?? detail,
      siteUrl(app.settings) + path,
      translate('You can turn these emails off under Profile > Preferences.'),
    ];
    await sendSiteMail(app, { to: email, subject: title, text: text.filter(Boolean).join('\n\n') });
  },
});
