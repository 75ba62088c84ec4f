import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { WORD_TABLES } from '../../platform/search/word-search';
import { DAY_MS } from '../../platform/jobs/define-job';
import { fileForm, picture } from '../../testing/test-files';
import { addListing, addProject } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { mediaUsers } from './media-users';
import { GRACE_DAYS, purgeMedia } from './purge-media';

const site = setUpSite();

async function upload(kind = 'main') {
  const form = fileForm(await picture().jpeg().toBuffer(), 'photo.jpg', 'image/jpeg');
  return (await site.call('agent', `POST /api/upload/${kind}`, form)).body;
}

const statusOf = async (url) => (await site.call(null, `GET ${url}`)).status;
const daysAgo = (days) => new Date(Date.now() - days * DAY_MS);

/** One run now, and one after that many days. */
async function purgeOver(days) {
  await purgeMedia.run(site.app, null);
  await site.db
    .updateTable('uploads')
    .set({ unusedSince: daysAgo(days).toISOString() })
    .where('unusedSince', 'is not', null)
    .execute();
  await purgeMedia.run(site.app, null);
}

it("removes a deleted listing's pictures and gallery after the grace, and no sooner", async () => {
  const [main, gallery] = [await upload(), await upload('media')];
  const { id } = await addListing(site, {
    mainImageURL: main.url,
    propertyMedia: [{ url: gallery.url }],
  });
  await site.call('agent', `DELETE /api/property/${id}`);
  const statuses = () =>
    Promise.all([main.url, `${main.url}?size=thumbnail`, gallery.url].map(statusOf));

  await purgeOver(GRACE_DAYS - 1);
  expect(await statuses()).toEqual([200, 200, 200]);
  await purgeOver(GRACE_DAYS + 1);
  expect(await statuses()).toEqual([404, 404, 404]);
  expect((await site.call('agent', 'GET /api/media-library')).body.content).toEqual([]);
});

it.each([
  ['another listing', (url) => addListing(site, { propertyMedia: [{ url }] })],
  [
    'a link in a description',
    (url) => addListing(site, { description: `<a href="https://example.com${url}">Plan</a>` }),
  ],
  ['a project', (url) => addProject(site, { mainImageURL: url })],
  [
    'a draft',
    (url) =>
      site.call('agent', `PUT /api/drafts/${randomUUID()}`, {
        values: { mainImageURL: url },
        version: 0,
      }),
  ],
  [
    "a listing's history",
    async (url) => {
      const listing = await addListing(site, { mainImageURL: url });
      const mainImageURL = (await upload()).url;
      await site.call('agent', 'PUT /api/property', { ...listing, mainImageURL });
    },
  ],
])("keeps a deleted listing's picture that %s names", async (_user, use) => {
  const { url } = await upload('media');
  const { id } = await addListing(site, { propertyMedia: [{ url }] });
  await use(url);
  await site.call('agent', `DELETE /api/property/${id}`);
  await purgeOver(GRACE_DAYS + 1);
  expect(await statusOf(url)).toBe(200);
});

it('keeps a profile picture', async () => {
  const { url } = await upload('profile');
  expect((await site.call('agent', 'PUT /api/profile', { profilePicture: url })).status).toBe(200);
  await purgeOver(GRACE_DAYS + 1);
  expect(await statusOf(url)).toBe(200);
});

it('looks in every table, but for those that can keep no upload in use', async () => {
  const tables = (await site.db.introspection.getTables()).map(({ name }) => name);
  const unread = tables.filter((name) => !mediaUsers.has(name) && !name.startsWith(WORD_TABLES));
  expect(unread.sort()).toEqual([
    'addedAreas',
    'advertSpend',
    'approvalRunItems',
    'approvalRuns',
    'areaSpellings',
    'backups',
    'billingDetails',
    'brokerCards',
    'callsToMake',
    'clientReviewLikes',
    'clientReviews',
    'commissionDefaults',
    'complianceRules',
    'dealFiles',
    'dealShares',
    'deals',
    'documents',
    'earnings',
    'endedSessions',
    'fileItems',
    'firmEvents',
    'firmFronts',
    'firms',
    'identities',
    'importedDetails',
    'importedRows',
    'importedValues',
    'instalments',
    'invitationLinks',
    'invitations',
    'invoiceCounters',
    'invoices',
    'jobs',
    'leadImports',
    'leadSources',
    'lockedFiles',
    'memberships',
    'messageTemplates',
    'monthlyTargets',
    'notifications',
    'offers',
    'ownerships',
    'payAccounts',
    'payouts',
    'people',
    'personKeys',
    'personNotes',
    'portalAccounts',
    'portalActivities',
    'portalArrivals',
    'portalConnections',
    'portalFeeds',
    'portalPlaces',
    'portalPublications',
    'portalReceipts',
    'portalTicks',
    'priceProposals',
    'privateDetails',
    'projectTerms',
    'pushKeys',
    'pushSubscriptions',
    'rateLimits',
    'receipts',
    'referenceCounters',
    'referenceItems',
    'releaseFailures',
    'releaseFaults',
    'releaseRuns',
    'releaseTokens',
    'releases',
    'requestKeys',
    'requirements',
    'sanctionLists',
    'screeningHits',
    'secondFactors',
    'secretLinks',
    'secrets',
    'serverRoutes',
    'sessions',
    'shellVersions',
    'shortlistItems',
    'shortlists',
    'tasks',
    'units',
    'uploads',
  ]);
});

it("removes a picture that had been replaced in a deleted listing's gallery", async () => {
  const { url } = await upload('media');
  const listing = await addListing(site, { propertyMedia: [{ url }] });
  await site.call('agent', 'PUT /api/property', { ...listing, propertyMedia: [] });
  await site.call('agent', `DELETE /api/property/${listing.id}`);
  await purgeOver(GRACE_DAYS + 1);
  expect(await statusOf(url)).toBe(404);
});

it('keeps an upload of the media list, on it or off it, but not a picture that was never saved', async () => {
  const uploads = [await upload('media'), await upload('media'), await upload('cover')];
  await site.call('agent', `DELETE /api/media-library/${uploads[1].id}`);
  await purgeOver(GRACE_DAYS + 1);
  expect(await Promise.all(uploads.map(({ url }) => statusOf(url)))).toEqual([200, 200, 404]);
});

it('removes the unfinished file of a killed server, but not one that is being written', async () => {
  const folder = path.join(site.settings.DATA_DIR, 'media');
  const [stale, fresh] = ['stale.part', 'fresh.part'].map((name) => path.join(folder, name));
  mkdirSync(folder, { recursive: true });
  for (const file of [stale, fresh]) writeFileSync(file, '');
  utimesSync(stale, daysAgo(2), daysAgo(2));
  await purgeMedia.run(site.app, null);
  expect([stale, fresh].map(existsSync)).toEqual([false, true]);
});
