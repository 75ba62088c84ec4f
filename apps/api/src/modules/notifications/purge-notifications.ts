import { setImmediate } from 'node:timers/promises';
import { DAY_MS, defineJob } from '../../platform/jobs/define-job';

export const KEPT_DAYS = 90;
const ROWS_AT_ONCE = 500;

export const purgeNotifications = defineJob<null>({
  name: 'purge-notifications',
  title: 'Removing old notifications',
  everyMs: DAY_MS,

  async run({ db }) {
    const old = db
      .selectFrom('notifications')
      .select('id')
      .where('createdAt', '<', new Date(Date.now() - KEPT_DAYS * DAY_MS).toISOString())
      .limit(ROWS_AT_ONCE);
    const removal = db.deleteFrom('notifications').where('id', 'in', old);
    while ((await removal.executeTakeFirstOrThrow()).numDeletedRows > 0n) await setImmediate();
  },
});
