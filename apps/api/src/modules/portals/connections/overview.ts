import type { Message } from '@agent-panel/domain/core';
import {
  connectionKind,
  type ConnectionKind,
  type ConnectionStatus,
  type FeedName,
  type PortalsOverview,
} from '@agent-panel/validation/portals';
import { feedLink, hookUrl, openAccount } from '../advertisers';
import { refreshAdverts } from '../adverts/refresh-adverts';
import { countAdverts } from '../feeds/feed-store';
import { ACTIVITIES, type Activity } from './activities';
import { hasPublications } from './close-connection';
import { findConnection, type Connection, type Site } from './connection-store';

function doesIt({ kind, keys, pulls, publishes }: Connection, activity: Activity): boolean {
  const does = {
    push: keys?.hookSecret,
    pull: pulls,
    subscribe: kind === 'property-finder' || kind === 'meta',
    publish: publishes,
  };
  return Boolean(does[activity]);
}

/** It says which keys there are, and never what they are. */
export async function readOverview(
  site: Site,
  ownerId: number,
  origin: string,
  translate: (message: Message) => string,
): Promise<PortalsOverview> {
  const { db } = site;
  const { hookId, defaults } = await openAccount(db, ownerId);
  await refreshAdverts(db, ownerId);

  async function feedStatus(feed: FeedName): Promise<PortalsOverview['feeds'][number]> {
    const { fetchedAt } = await db
      .selectFrom('portalFeeds')
      .selectAll()
      .where((eb) => eb.and({ ownerId, feed }))
      .executeTakeFirstOrThrow();
    const [link] = await feedLink(feed).show(db, [ownerId]);
    const url = link?.token ? `${origin}/api/portals/feeds/${link.token}/listings.xml` : '';
    return { feed, url, fetchedAt, listings: await countAdverts(db, ownerId, feed) };
  }

  async function connectionStatus(kind: ConnectionKind): Promise<ConnectionStatus> {
    const connection = await findConnection(site, ownerId, kind);
    const rows = await db
      .selectFrom('portalActivities')
      .selectAll()
      .where('connectionId', '=', connection?.id ?? 0)
      .execute();
    return {
      kind,
      hookUrl: hookUrl(origin, hookId, kind),
      isConnected: connection !== undefined,
      hasApiKey: Boolean(connection?.keys?.apiKey),
      hasHookSecret: Boolean(connection?.keys?.hookSecret),
      hasLostKeys: connection?.keys === null,
      licence: connection?.licence ?? null,
      publishes: connection?.publishes === 1,
      hasAdverts: kind === 'property-finder' && (await hasPublications(db, ownerId)),
      isClosing: connection?.isClosing === 1,
      activities: ACTIVITIES.filter((activity) => connection && doesIt(connection, activity))
        .flatMap((activity) => rows.filter((row) => row.activity === activity))
        .map((row) => ({ ...row, failure: row.failure && translate(JSON.parse(row.failure)) })),
    };
  }

  const [finder, bayut] = [await feedStatus('property-finder'), await feedStatus('bayut')];
  return {
    bayutFeedUrl: bayut.url,
    propertyFinderFeedUrl: finder.url,
    feeds: [finder, bayut],
    defaults: JSON.parse(defaults),
    connections: await Promise.all(connectionKind.options.map(connectionStatus)),
  };
}
