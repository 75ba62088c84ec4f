import { ruleMessage } from '@agent-panel/domain/core';
import { PORTALS } from '@agent-panel/domain/leads';
import { id, optional, pageOf, pageQuery, text } from '@agent-panel/validation/core';
import * as z from 'zod';

const MAX_LISTINGS = 1000;

const portal = z.enum(PORTALS);
const time = z.string().nullable();

/** Bayut's feed is also dubizzle's. */
export const feedName = z.enum(['property-finder', 'bayut']);

export const connectionKind = z.enum([...PORTALS, 'website', 'meta', 'google']);

const key = (label: string) =>
  optional(
    text(label, 2000).regex(
      /^[!-~]+$/,
      ruleMessage('{{label}} cannot have spaces or special letters. Copy it again.', { label }),
    ),
  ).describe('Left out or blank, the stored one stays');

export const connectionInput = z.object({
  apiKey: key('API key'),
  apiSecret: key('API secret'),
  hookSecret: key('Webhook secret'),
  licence: optional(text('Licence number', 40)),
  publishes: z.boolean().optional().describe("Whether listings go through Property Finder's API"),
});

export const defaultsInput = z.object({ portals: z.array(portal).max(PORTALS.length) });

const activity = z.object({
  activity: z.enum(['push', 'pull', 'subscribe', 'publish']),
  succeededAt: time,
  failure: z.string().nullable().describe('Null once it has worked again'),
  failedAt: time,
});

const connection = z.object({
  kind: connectionKind,
  hookUrl: z.string().describe('Where its leads are sent'),
  isConnected: z.boolean(),
  hasApiKey: z.boolean(),
  hasHookSecret: z.boolean(),
  hasLostKeys: z.boolean().describe("The site's encryption key has changed since they were stored"),
  licence: z.string().nullable(),
  publishes: z.boolean(),
  hasAdverts: z.boolean().describe('Whether listings have been sent through its API'),
  isClosing: z.boolean().describe('It is removed once its adverts are down'),
  activities: z.array(activity),
});

export const portalsOverview = z.object({
  bayutFeedUrl: z.string(),
  propertyFinderFeedUrl: z.string(),
  feeds: z.array(z.object({ feed: feedName, url: z.string(), listings: z.int(), fetchedAt: time })),
  defaults: z.array(portal).describe('The ticks that a new listing gets'),
  connections: z.array(connection),
});

export const savedConnection = z.object({
  key: z.string().nullable().describe("A website's or Google's new key, or Meta's verify token"),
});

export const disconnectQuery = z.object({
  takeDown: z.stringbool().optional().describe("Unpublish Property Finder's adverts first"),
});

const setUpStep = z.object({
  step: z.enum(['key', 'agents', 'places', 'listing']),
  findings: z.array(
    z.object({
      message: z.string(),
      listingId: z.int().nullable().describe('A listing in a place that can be picked'),
    }),
  ),
});

export const connectionTest = z.object({
  failure: z.string().nullable(),
  steps: z.array(setUpStep),
});

export const finderPlaceQuery = z.object({
  q: text('Search text', 200).min(2, 'Type at least 2 letters.'),
});
export const finderPlaces = z.array(z.object({ id: z.int(), name: z.string() }));
export const placeChoice = z.object({ id });

const holdCause = z.object({ cause: z.string(), message: z.string(), listings: z.int() });
export const holdCauses = z.array(holdCause);

const listingFilter = z.object({
  q: optional(text('Search text', 200)),
  show: z.enum(['all', 'ticked', 'unticked', 'held']).default('all'),
  cause: optional(text('Cause', 2000))
    .optional()
    .describe('One of `GET /api/portals/causes`. It replaces `show`'),
});

export const portalListingsQuery = pageQuery.extend(listingFilter.shape);

export const listingChoice = z.object({ listingIds: z.array(id).min(1).max(MAX_LISTINGS) });

export const ticksInput = z.object({
  listings: z.union([listingChoice.shape.listingIds, listingFilter]).describe('Ids, or a filter'),
  portals: z
    .partialRecord(portal, z.boolean())
    .describe('A portal that is left out stays as it is'),
});

export const ticksOutcome = z.object({ listings: z.int() });

const placement = z.object({
  portal,
  isTicked: z.boolean(),
  state: z.enum(['off', 'held', 'waiting', 'out', 'failed', 'paused', 'leaving']),
  byApi: z.boolean().describe('Whether it goes through the API, where publishing spends credits'),
  at: time.describe('When the feed was last fetched with it, or the portal last confirmed it'),
  problems: z.array(
    z.object({
      message: z.string(),
      field: z
        .string()
        .nullable()
        .describe("Of the listing's form, or `place` if one must be picked"),
      awaitsReview: z.boolean().describe('Whether an edit of that field waits for approval'),
    }),
  ),
  changes: z
    .array(z.object({ label: z.string(), before: z.string(), after: z.string() }))
    .describe(
      'What it would change in an advert that the portal has already. It waits until someone agrees',
    ),
});

const portalListing = z.object({
  id: z.int(),
  reference: z.string(),
  name: z.string(),
  picture: z.string().nullable(),
  placements: z.array(placement),
});

export const portalListings = z.array(portalListing);
export const portalListingPage = pageOf(portalListing);

export type FeedName = z.output<typeof feedName>;
export type ConnectionKind = z.output<typeof connectionKind>;
export type ConnectionInput = z.output<typeof connectionInput>;
export type ConnectionStatus = z.output<typeof connection>;
export type ActivityStatus = z.output<typeof activity>;
export type PortalsOverview = z.output<typeof portalsOverview>;
export type ListingFilter = z.output<typeof listingFilter>;
export type TicksInput = z.output<typeof ticksInput>;
export type Placement = z.output<typeof placement>;
export type PortalListing = z.output<typeof portalListing>;
export type SetUpStep = z.output<typeof setUpStep>;
export type ConnectionTest = z.output<typeof connectionTest>;
export type HoldCause = z.output<typeof holdCause>;
