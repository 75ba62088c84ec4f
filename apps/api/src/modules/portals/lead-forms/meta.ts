import { messageOf, type Message } from '@agent-panel/domain/core';
import * as z from 'zod';
import { DAY_MS, defineJob } from '../../../platform/jobs/define-job';
import type { Settings } from '../../../platform/settings/settings';
import { noteFailure, takeTurn, TURN_MS } from '../connections/activities';
import { callPortal, PortalFailure, type PortalCall } from '../connections/call-portal';
import { findConnection, type Connection, type Site } from '../connections/connection-store';
import { storeLead } from '../leads/store-lead';
import { HOUR_MS, MINUTE_MS, timeIn } from '../times';
import { metaLead } from './form-leads';

const FIELDS = 'id,created_time,field_data,campaign_id,campaign_name,platform';
const PAGE = 100;
const MOST_FORM_PAGES = 10;
/** Its allowance of calls is small for a Page with few leads. */
const PULL_EVERY_MS = HOUR_MS;
const OVERLAP_MS = 6 * HOUR_MS;
const KEPT_MS = 90 * DAY_MS;

const item = z.looseObject({ id: z.coerce.string() });
const page = z
  .object({
    data: z.array(item),
    paging: z
      .object({
        next: z.string().optional(),
        cursors: z.object({ after: z.string().optional() }).optional(),
      })
      .optional(),
  })
  .transform(({ data, paging }) => ({ data, after: paging?.next && paging.cursors?.after }));

/** With a Page's token, `me` is that Page. */
const callMeta = <Answer>(
  settings: Settings,
  connection: Connection,
  call: PortalCall,
  answer: z.ZodType<Answer>,
): Promise<Answer> =>
  callPortal(settings, connection, { ...call, token: connection.keys?.apiKey }, answer);

export async function readForms(settings: Settings, connection: Connection): Promise<string[]> {
  const ids: string[] = [];
  let after: string | undefined;
  for (let pages = 0; pages < MOST_FORM_PAGES; pages += 1) {
    const query = { fields: 'id', limit: PAGE, ...(after && { after }) };
    const found = await callMeta(settings, connection, { path: '/me/leadgen_forms', query }, page);
    ids.push(...found.data.map(({ id }) => id));
    after = found.after;
    if (!after) break;
  }
  return ids;
}

interface Cursor {
  startedAt: string;
  /** Those that are left, of which the first has been read up to `after`. */
  forms: string[];
  after?: string;
  refusal?: Message;
}

/** Reads each form's leads since the last complete time. One that is cut short goes on from its page. Returns the rest to take. */
export async function catchUp({ db, settings }: Site, connection: Connection): Promise<number> {
  const own = db.updateTable('portalConnections').where('id', '=', connection.id);
  const since = Math.max(Date.parse(connection.pulledUpTo) - OVERLAP_MS, Date.now() - KEPT_MS);
  const filtering = JSON.stringify([
    { field: 'time_created', operator: 'GREATER_THAN', value: Math.floor(since / 1000) },
  ]);
  const cursor: Cursor = JSON.parse(connection.pullCursor ?? 'null') ?? {
    startedAt: timeIn(),
    forms: await readForms(settings, connection),
  };
  const deadline = Date.now() + TURN_MS;

  for (let [form] = cursor.forms; form; [form] = cursor.forms) {
    if (Date.now() > deadline) return MINUTE_MS;
    const query = {
      fields: FIELDS,
      filtering,
      limit: PAGE,
      ...(cursor.after && { after: cursor.after }),
    };
    const path = `/${encodeURIComponent(form)}/leads`;
    const { data, after } = await callMeta(settings, connection, { path, query }, page).catch(
      (error: unknown) => {
        // A form that Meta will not give must not hide the others.
        if (!(error instanceof PortalFailure && error.isRefusal)) throw error;
        cursor.refusal = messageOf(error);
        return { data: [], after: undefined };
      },
    );
    for (const lead of data) await storeLead(db, connection.ownerId, metaLead(lead), 'pull');
    cursor.after = after;
    if (!after) cursor.forms.shift();
    await own.set({ pullCursor: JSON.stringify(cursor) }).execute();
  }
  await own
    .set({ pullCursor: null, ...(!cursor.refusal && { pulledUpTo: cursor.startedAt }) })
    .execute();
  if (cursor.refusal) throw new PortalFailure(cursor.refusal, null, PULL_EVERY_MS);
  return PULL_EVERY_MS;
}

/** Asks Meta to send this Page's leads to the app's webhook. */
export async function subscribePage({ db, settings }: Site, connection: Connection): Promise<void> {
  if (connection.subscribedUrl) return;
  await takeTurn(db, connection.id, 'subscribe', async () => {
    const path = '/me/subscribed_apps';
    await callMeta(
      settings,
      connection,
      { method: 'POST', path, query: { subscribed_fields: 'leadgen' } },
      z.unknown(),
    );
    await db
      .updateTable('portalConnections')
      .set({ subscribedUrl: path })
      .where('id', '=', connection.id)
      .execute();
    return 0;
  });
}

/** A push names a lead and holds no answers. What cannot be fetched here is left to the next catching up. */
export const fetchMetaLead = defineJob<{ ownerId: number; leadId: string }>({
  name: 'fetch-meta-lead',
  title: "Fetching a lead form's answers",
  async run(app, { ownerId, leadId }) {
    const connection = await findConnection(app, ownerId, 'meta');
    if (!connection) return;
    try {
      const call = { path: `/${encodeURIComponent(leadId)}`, query: { fields: FIELDS } };
      await storeLead(
        app.db,
        ownerId,
        metaLead(await callMeta(app.settings, connection, call, item)),
      );
    } catch (error) {
      if (!(error instanceof PortalFailure)) throw error;
      await noteFailure(app.db, connection.id, 'push', messageOf(error));
      if (!error.didNothing) throw error;
    }
  },
});
