import * as z from 'zod';
import { digestOf } from '../../../platform/access/link-tokens';
import { siteUrl } from '../../../platform/mail/mail-settings';
import { hookUrl, openAccount } from '../advertisers';
import { takeTurn } from '../connections/activities';
import { PortalFailure } from '../connections/call-portal';
import type { Connection, Site } from '../connections/connection-store';
import { finderClient, listOf } from './finder-client';

/** Older editions of the API lack these. A failure to publish is found by asking anyway. */
const NEWER_EVENTS = ['listing.publishFailed', 'listing.action'];
const EVENTS = [
  'lead.created',
  'lead.updated',
  'lead.assigned',
  'listing.published',
  'listing.unpublished',
  ...NEWER_EVENTS,
];

const subscriptions = z.object({
  data: listOf(z.object({ eventId: z.string(), url: z.string().optional() })),
});

function isHarmless(error: unknown, eventId: string, { publishes }: Connection): boolean {
  if (!(error instanceof PortalFailure)) return false;
  // A key for leads alone may not hear of listings, and need not.
  if (error.status === 403) return eventId.startsWith('listing.') && !publishes;
  return error.status === 409 || (error.isRefusal && NEWER_EVENTS.includes(eventId));
}

/** Part of the address, so that a new secret is a new subscription, and an old one's calls can be told. */
export const secretMark = (secret: string): string => digestOf(secret).slice(0, 8);

/** Asks Property Finder for its events, unless it sends them to this address already. */
export async function subscribe({ db, settings }: Site, connection: Connection): Promise<void> {
  const { id, ownerId, kind, keys, subscribedUrl } = connection;
  if (!keys?.hookSecret) return;
  const { hookId } = await openAccount(db, ownerId);
  const callbackUrl = `${hookUrl(siteUrl(settings), hookId, kind)}?for=${secretMark(keys.hookSecret)}`;
  if (subscribedUrl === callbackUrl) return;

  await takeTurn(db, id, 'subscribe', async () => {
    if (!settings.PUBLIC_URL)
      throw new PortalFailure(
        'Until PUBLIC_URL is set on the server, leads are only fetched, every five minutes.',
      );
    const call = finderClient(settings, connection);
    const { data } = await call({ path: '/webhooks' }, subscriptions);
    const failures: unknown[] = [];
    for (const eventId of EVENTS) {
      if (data.some((each) => each.eventId === eventId && each.url === callbackUrl)) continue;
      const body = { eventId, callbackUrl, secret: keys.hookSecret };
      await call({ method: 'POST', path: '/webhooks', body }, z.unknown()).catch(
        (error: unknown) => {
          if (isHarmless(error, eventId, connection)) return;
          // One scope that is missing must not keep the other's events away.
          if (!(error instanceof PortalFailure && error.status === 403)) throw error;
          failures.push(error);
        },
      );
    }
    if (failures[0]) throw failures[0];
    await db
      .updateTable('portalConnections')
      .set({ subscribedUrl: callbackUrl })
      .where('id', '=', id)
      .execute();
    return 0;
  });
}
