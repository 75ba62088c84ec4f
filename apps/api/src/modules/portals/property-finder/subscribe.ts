import * as z from 'zod';
import { digestOf } from '../../../platform/access/link-tokens';
import { siteUrl } from '../../../platform/mail/mail-settings';
import { hookUrl, openAccount } from '../advertisers';
import { takeTurn } from '../connections/activities';
import { PortalFailure } from '../connections/call-portal';
import type { Connection, Site } from '../connections/connection-store';
import { finderClient } from './finder-client';

/** Older editions of the API lack it, and a failure is found by asking anyway. */
const OPTIONAL_EVENT = 'listing.publishFailed';
const EVENTS = [
  'lead.created',
  'lead.updated',
  'lead.assigned',
  'listing.published',
  'listing.unpublished',
  OPTIONAL_EVENT,
];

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
    for (const eventId of EVENTS) {
      const body = { eventId, callbackUrl, secret: keys.hookSecret };
      await finderClient(settings, connection)(
        { method: 'POST', path: '/webhooks', body },
        z.unknown(),
      ).catch((error: unknown) => {
        const isHarmless =
          error instanceof PortalFailure &&
          (error.status === 409 || (error.isRefusal && eventId === OPTIONAL_EVENT));
        if (!isHarmless) throw error;
      });
    }
    await db
      .updateTable('portalConnections')
      .set({ subscribedUrl: callbackUrl })
      .where('id', '=', id)
      .execute();
    return 0;
  });
}
