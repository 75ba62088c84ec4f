import type { ActivityStatus, ConnectionKind, FeedName } from '@agent-panel/validation/portals';
import type { Generated } from 'kysely';
import type { Flag } from '../../platform/database/tables';

/** An advertiser is a firm, or an agent with no firm. Every row here is one's. */
interface Owned {
  ownerId: number;
}

export interface PortalAccountsTable extends Owned {
  /** Part of its webhooks' addresses. It is no secret: signatures guard them. */
  hookId: string;
  /** JSON: `Portal[]`, for the listings that are added from `defaultsSince` on. */
  defaults: string;
  defaultsSince: string | null;
}

export interface PortalFeedsTable extends Owned {
  feed: FeedName;
  /** Goes up with every change of its adverts. */
  revision: number;
  /** What the last fetch was given, and when that was first given. */
  etag: string | null;
  changedAt: string | null;
  fetchedAt: string | null;
}

/** No foreign key holds `listingId` in these tables: a deleted listing has yet to leave the portals. */
export interface PortalTicksTable extends Owned {
  listingId: number;
  /** JSON: `Portal[]`. */
  portals: string;
  /** A tick's leave to publish through Property Finder's API. Publishing uses it up. */
  mayPublish: Flag;
  /** The last day on which its adverts hold, since a permit expires with no write. Empty when they must be made again. */
  freshUntil: string;
  holdReason: 'problem' | 'reference' | null;
  /** JSON: the `Message` under which a manager finds it while it is held. */
  cause: string | null;
}

/** A copy of what went out, so that a removal never shows an edit that nobody approved. */
export interface PortalAdvertsTable extends Owned {
  feed: FeedName;
  searchReference: string;
  listingId: number;
  changedAt: string;
  removedAt: string | null;
  /** JSON: for each portal that it is on, since when. */
  portals: string;
  /** JSON: `Advert`. */
  advert: string;
}

export interface PortalConnectionsTable extends Owned {
  id: Generated<number>;
  kind: ConnectionKind;
  sealedKeys: string;
  pulls: Flag;
  publishes: Flag;
  licence: string | null;
  /** When the last complete pull began. */
  pulledUpTo: string;
  /** JSON: how far an unfinished pull has come. */
  pullCursor: string | null;
  subscribedUrl: string | null;
  /** JSON: each agent's email by the id of their public profile, by which a lead names them. */
  agents: string | null;
  agentsReadAt: string | null;
  /** Its adverts are being taken down, and then it is removed. */
  isClosing: Generated<Flag>;
}

export interface PortalActivitiesTable {
  connectionId: number;
  activity: ActivityStatus['activity'];
  succeededAt: string | null;
  /** JSON: `Message`. */
  failure: string | null;
  failedAt: string | null;
  /** Empty for "at once". */
  notBefore: string;
  claimedUntil: string;
}

/** A listing's state at Property Finder, for an advertiser who publishes through its API. */
export interface PortalPublicationsTable extends Owned {
  listingId: number;
  state: 'new' | 'publishing' | 'live' | 'failed' | 'paused' | 'leaving';
  remoteId: string | null;
  /** Stored before a create is sent, so that one whose answer is lost can be found. */
  reference: string | null;
  sentDigest: string | null;
  /** When it was last created, or asked to be published. */
  askedAt: string | null;
  confirmedAt: string | null;
  /** JSON: `Problem`. */
  problem: string | null;
  /** As a tick's. */
  cause: string | null;
  placeKey: string | null;
  /** JSON: `FoundAdvert`, one that the portal has under this reference and that is not yet this listing's. */
  found: string | null;
  dueAt: string;
  /** Counts the calls for another check, so that one that comes during a check is not lost. */
  wakes: number;
}

/** It names nobody and outlasts its lead, so an erased lead is not pulled in again. */
export interface PortalReceiptsTable extends Owned {
  /** A hash of the sender and its id for the lead. */
  key: string;
  /** The lead's id, until it has come with a contact, a name and a reference. */
  awaitsDetails: number | null;
  /** Null once the lead has come both ways. */
  way: 'push' | 'pull' | null;
  receivedAt: string | null;
  inquiryId: number | null;
}

/** Property Finder's id for a place, which someone picked or which has the very same name. */
interface PortalPlacesTable extends Owned {
  key: string;
  locationId: number;
}

/** A reference that was fetched from Property Finder, and whose listing is ticked once it is imported. */
interface PortalArrivalsTable extends Owned {
  searchReference: string;
  fetchedAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    portalAccounts: PortalAccountsTable;
    portalFeeds: PortalFeedsTable;
    portalTicks: PortalTicksTable;
    portalAdverts: PortalAdvertsTable;
    portalConnections: PortalConnectionsTable;
    portalActivities: PortalActivitiesTable;
    portalPublications: PortalPublicationsTable;
    portalReceipts: PortalReceiptsTable;
    portalPlaces: PortalPlacesTable;
    portalArrivals: PortalArrivalsTable;
  }
}
