import type { PushedAlert } from '@agent-panel/validation/core';
import { generateRequestDetails } from 'web-push';
import { NotPublic, requestPublic } from '../../platform/http/public-addresses';
import { defineJob, PermanentFailure } from '../../platform/jobs/define-job';
import { siteUrl } from '../../platform/mail/mail-settings';
import { pushKeys } from './push-store';
import { readAlert } from './read-alert';

/** How long a push service keeps it for a phone that is off. */
const KEPT_SECONDS = 24 * 3600;
/** Twice this many characters fit the 4,096 bytes that every push service must take. */
const MAX_TEXT = 300;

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
    const subject = siteUrl(settings).replace(/^http:/, 'https:');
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
    answer.destroy();

    const { statusCode: status = 0 } = answer;
    if (status === 404 || status === 410)
      await db.deleteFrom('pushSubscriptions').where('endpoint', '=', endpoint).execute();
    else if (status >= 300)
      throw new (status === 429 || status >= 500 ? Error : PermanentFailure)(`HTTP ${status}`);
  },
});
