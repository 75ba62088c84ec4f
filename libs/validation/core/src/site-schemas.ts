import * as z from 'zod';
import { roleId } from './account-schemas';

const slug = z.string().regex(/^[a-z][a-z0-9-]*$/);

export const remoteName = slug.max(100);
export const releaseHash = z.string().regex(/^[0-9a-f]{16}$/);

const section = z.object({
  /** The value of `?section=`, and the name of the view that the remote exposes for it. */
  id: slug,
  /** By language, so that the menu needs none of the remote's code. */
  label: z.object({ en: z.string() }).catchall(z.string()),
  icon: z.object({ viewBox: z.string(), paths: z.array(z.string()) }),
  order: z.number(),
  /** The menu's heading above it: `daily`, `properties`, `firm`, `account` or `site`. Any other is last. */
  group: z.string().optional(),
  /** Puts it in a phone's bottom bar, at this place and under this short name. */
  bar: z
    .object({ order: z.number(), label: z.object({ en: z.string() }).catchall(z.string()) })
    .optional(),
  /** For what belongs to a kind of account, such as its profile. */
  roles: z.array(roleId).default([]),
  /** It is shown to any account that has one of these permissions. */
  grants: z.array(z.string()).optional(),
  /** The ids of sections that became part of this one, each with the parameters that show that part. */
  formerIds: z.record(slug, z.record(z.string(), z.string())).optional(),
});

/** `release.json`, which the build writes beside a remote's files. */
export const releaseManifest = z.object({
  name: remoteName,
  hash: releaseHash,
  sections: z.array(section),
  /** Public pages: the view `id` is shown at `path`, with the path's parameters as its props. */
  pages: z.array(z.object({ id: slug, path: z.string().startsWith('/') })).default([]),
  slots: z.array(z.string()),
  /** The versions of the contract and of the shared packages that the remote was built against. */
  requires: z.record(z.string(), z.string()),
});

const loadable = releaseManifest.extend({ entry: z.string() });

export const release = loadable.extend({
  /** What a browser falls back to if this one fails. */
  previous: loadable.optional(),
  /** What it tries next, in order. */
  furtherBack: z.array(loadable.pick({ hash: true, entry: true, requires: true })).optional(),
  /** No signed-in user has run it yet. The first who does says so. */
  isUntried: z.boolean().optional(),
});

/** What an admin has set. Null stands for the product's own. */
export const brand = z.object({
  name: z.string().nullable(),
  logoUrl: z.string().nullable(),
  accent: z.string().nullable(),
  privacyNotice: z.string().nullable(),
  /** Whether the public gets listings' photos with the logo on them. */
  hasWatermark: z.boolean(),
});

export const siteConfig = z.object({
  /** Absent on a server from before brands. */
  brand: brand.optional(),
  /** Whether the site can email a link. */
  sendsMail: z.boolean().optional(),
  demo: z.boolean(),
  /** Whether a developer's browser may load a remote from their own machine. */
  allowsLocalRemotes: z.boolean(),
  /** Whether an admin can approve only a listing that has a valid permit of its own. */
  requiresPermit: z.boolean(),
  /** Null when the site shows no street map. */
  tiles: z.object({ url: z.string(), credit: z.string() }).nullable(),
});

export const siteAnswer = z.object({
  config: siteConfig,
  releases: z.array(release),
  /** Whether some accounts get other releases, which `GET /api/releases/trials` then lists. */
  hasTrials: z.boolean().optional(),
});

export type Section = z.output<typeof section>;
export type ReleaseManifest = z.output<typeof releaseManifest>;
export type Release = z.output<typeof release>;
export type SiteConfig = z.output<typeof siteConfig>;
export type Site = z.output<typeof siteAnswer>;
export type Brand = z.output<typeof brand>;
