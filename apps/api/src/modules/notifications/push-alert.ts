import type { IncomingMessage } from 'node:http';
import { ROLE } from '@agent-panel/domain/core';
import type { PushedAlert } from '@agent-panel/validation/core';
import { generateRequestDetails } from 'web-push';
import type { Db } from '../../platform/database/tables';
import { NotPublic, requestPublic } from '../../platform/http/public-addresses';
import { defineJob, PermanentFailure } from '../../platform/jobs/define-job';
import type { Settings } from '../../platform/settings/settings';
import { pushKeys } from './push-store';
import { readAlert } from './read-alert';

/** How long a push service keeps it for a phone that is off. */
const KEPT_SECONDS = 24 * 3600;
/** Twice this many characters fit the 4,096 bytes that every push service must take. */
const MAX_TEXT = 300;

const MAX_REASON = 300;

/** Whom a push service can contact. Apple refuses an address such as localhost, so an admin's email stands in. */
async function subjectOf(db: Db, { PUBLIC_URL = '' }: Settings): Promise<string> {
  if (/^https:\/\/[^/]+\.(?!local\b|localhost\b)[a-z][\w-]*(:\d+)?(\/|$)/i.test(PUBLIC_URL))
    return new URL(PUBLIC_URL).origin;
  const { email } = await db
    .selectFrom('accounts')
    .select('email')
    .where((eb) => eb.and({ roleId: ROLE.admin, isActive: 1 }))
    .orderBy('id')
    .executeTakeFirstOrThrow(
      () => new PermanentFailure('Push needs an https PUBLIC_URL, or an admin to name.'),
    );
  return `mailto:${email}`;
}

/** The start of the answer, where a push service says why it refused. */
async function reasonIn(answer: IncomingMessage): Promise<string> {
  const [start = ''] = await answer
    .take(1)
    .toArray()
    .catch(() => []);
  return String(start)
    .replace(/\p{Cc}/gu, ' ')
    .slice(0, MAX_REASON)
    .trim();
}

/** One job for each browser, so that a retry reaches no other one twice. */
export const pushAlert = defineJob<{ notificationId: number; sessionId: string }>({
  name: 'push-alert',
  title: 'Push notification',

  async run(app, { notificationId, sessionId }) {
    const { db, settings } = app;
    const alert = await readAlert(app, notificationId);
    const browser = await db
      .selectFrom('pushSubscriptions')
      .selectAll()
      .where('sessionId', '=', sessionId)
      .executeTakeFirst();
    if (!alert || !browser) return;

    const { endpoint, p256dh, auth } = browser;
    const pushed: PushedAlert = {
      id: notificationId,
      title: alert.title.slice(0, MAX_TEXT),
      body: alert.detail?.slice(0, MAX_TEXT) ?? '',
      path: alert.path,
    };
    const subject = await subjectOf(db, settings);
    const details = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(pushed),
      {
        vapidDetails: { subject, ...(await pushKeys(db)) },
        TTL: KEPT_SECONDS,
        urgency: 'high',
      },
    );
    const answer = await requestPublic(settings, new URL(endpoint), details).catch(
      (error: Error) => {
        throw error instanceof NotPublic ? new PermanentFailure(error.message) : error;
      },
    );
    const { statusCode: status = 0 } = answer;
    const reason = status >= 300 ? await reasonIn(answer) : '';
    answer.destroy();

    if (status === 404 || status === 410)
      await db.deleteFrom('pushSubscriptions').where('endpoint', '=', endpoint).execute();
    else if (status >= 300)
      throw new (status === 429 || status >= 500 ? Error : PermanentFailure)(
        `HTTP ${status} ${reason}`.trim(),
      );
  },
});
